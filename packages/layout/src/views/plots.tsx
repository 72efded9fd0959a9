import { scaleBand, scaleLinear, type ScaleBand, type ScaleLinear } from 'd3-scale';
import { curveMonotoneX, line } from 'd3-shape';
import { useEffect, useRef, useState, type PointerEvent, type ReactNode, type RefObject } from 'react';
import { useLocale } from '#ui';
import { ChartFrame, Legend, type ChartData, type Series } from './chart-frame.js';
import { formatTick, formatValue } from './format.js';
import type { PropsOf } from './props.js';

// In pixels. Text is not measured: at the axes' size, this is a little over a character's average width.
const CHARACTER = 6.2;
const HEIGHT = 190;
const TOP = 8;
const BOTTOM = HEIGHT - 22;
const WIDEST_BAR = 44;
const TICKS = 4;
/** Labels are cut to this many characters before some are left out. */
const SHORTEST_LABEL = 6;
const LONGEST_LABEL = 14;

interface Scales {
  x: ScaleBand<number>;
  y: ScaleLinear<number, number>;
}

const centreOf = (x: Scales['x'], index: number): number => x(index)! + x.bandwidth() / 2;

/** Puts a box on whichever side of a band has more room. */
function besideBand(x: Scales['x'], index: number, width: number): { left: number } | { right: number } {
  return centreOf(x, index) < width / 2 ? { left: x(index)! + x.step() } : { right: width - x(index)! };
}

function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

/** As many labels as fit. */
function AxisLabels({ labels, x, width }: { labels: string[]; x: Scales['x']; width: number }): ReactNode {
  const longest = Math.min(Math.max(...labels.map(({ length }) => length)), LONGEST_LABEL);
  const fitting = (step: number): number => Math.floor(step / CHARACTER);
  const every = fitting(x.step()) >= SHORTEST_LABEL ? 1 : Math.ceil((longest * CHARACTER + 8) / x.step());
  const room = fitting(x.step() * every);
  return labels.map((label, index) => {
    if (index % every !== 0) return null;
    const text = label.length > room ? `${label.slice(0, room - 2)}…` : label;
    const half = (text.length * CHARACTER) / 2;
    return (
      <text
        key={index}
        x={Math.max(half, Math.min(centreOf(x, index), width - half))}
        y={HEIGHT - 4}
        textAnchor="middle"
      >
        {text}
      </text>
    );
  });
}

function Plot({ name, labels, series, marks }: ChartData & { marks: (series: Series[], scales: Scales) => ReactNode }) {
  const locale = useLocale();
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const [pointed, setPointed] = useState<number>();

  const values = series.flatMap((each) => each.values.filter((value) => value !== undefined));
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const y = scaleLinear([least, most === least ? 1 : most], [BOTTOM, TOP]).nice(TICKS);
  const ticks = y.ticks(TICKS).map((value) => ({ value, text: formatTick(locale, value, series[0]?.format) }));
  const left = Math.max(...ticks.map(({ text }) => text.length)) * CHARACTER + 12;
  const x = scaleBand(labels.keys(), [left, Math.max(width, left + 1)]);

  function point(event: PointerEvent): void {
    const index = Math.floor((event.clientX - event.currentTarget.getBoundingClientRect().left - left) / x.step());
    setPointed(index >= 0 && index < labels.length ? index : undefined);
  }

  return (
    <>
      <div
        ref={frame}
        className="tc-layout-plot"
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={(event) => event.pointerType === 'mouse' && setPointed(undefined)}
      >
        <svg className="tc-layout-axes" role="img" aria-label={name} width="100%" height={HEIGHT}>
          {pointed !== undefined && (
            <rect className="tc-layout-pointed" x={x(pointed)} y={TOP} width={x.step()} height={BOTTOM - TOP} />
          )}
          {ticks.map(({ value, text }) => (
            <g key={value} transform={`translate(0 ${y(value)})`}>
              <line x1={left} x2="100%" />
              <text x={left - 8} dy="0.32em" textAnchor="end">
                {text}
              </text>
            </g>
          ))}
          {width > 0 && <AxisLabels {...{ labels, x, width }} />}
          {width > 0 && marks(series, { x, y })}
        </svg>
        {pointed !== undefined && (
          <div className="tc-layout-tooltip" style={besideBand(x, pointed, width)} aria-hidden>
            <p className="tc-layout-title">{labels[pointed]}</p>
            <Legend
              items={series.map((it) => ({
                name: it.name,
                figure: formatValue(locale, it.values[pointed], it.format),
              }))}
            />
          </div>
        )}
      </div>
      {series.length > 1 && <Legend items={series} />}
    </>
  );
}

function bars(series: Series[], { x, y }: Scales): ReactNode {
  const step = Math.min((x.bandwidth() * 0.72) / series.length, WIDEST_BAR);
  return series.map(({ values }, position) => (
    <g key={position} className="tc-layout-bars" data-series={position}>
      {values.map((value = 0, index) => (
        <rect
          key={index}
          x={centreOf(x, index) + step * (position - series.length / 2)}
          y={Math.min(y(value), y(0))}
          width={step > 4 ? step - 1 : step}
          height={Math.abs(y(value) - y(0))}
          rx={Math.min(3, step / 4)}
        />
      ))}
    </g>
  ));
}

/** A value with no neighbour makes no line. */
const isAlone = (values: Series['values'], index: number): boolean =>
  values[index] !== undefined && values[index - 1] === undefined && values[index + 1] === undefined;

function lines(series: Series[], { x, y }: Scales): ReactNode {
  const path = line<number | undefined>(
    (_value, index) => centreOf(x, index),
    (value) => y(value!),
  )
    .defined((value) => value !== undefined)
    .curve(curveMonotoneX);
  return series.map(({ values }, position) => (
    <g key={position} data-series={position}>
      <path className="tc-layout-line" d={path(values) ?? undefined} />
      {values.map(
        (value, index) =>
          isAlone(values, index) && (
            <circle key={index} className="tc-layout-dot" cx={centreOf(x, index)} cy={y(value!)} r={3} />
          ),
      )}
    </g>
  ));
}

const BarPicture = (data: ChartData): ReactNode => <Plot {...data} marks={bars} />;
const LinePicture = (data: ChartData): ReactNode => <Plot {...data} marks={lines} />;

export const BarChart = (props: PropsOf<'BarChart'>): ReactNode => <ChartFrame {...props} picture={BarPicture} />;
export const LineChart = (props: PropsOf<'LineChart'>): ReactNode => <ChartFrame {...props} picture={LinePicture} />;
