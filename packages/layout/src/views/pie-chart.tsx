import { arc, pie, type PieArcDatum } from 'd3-shape';
import type { ReactNode } from 'react';
import { layoutLabels, useLabels, useLocale } from '#ui';
import { MAX_SERIES } from '../kit/tabular-schema.js';
import { ChartFrame, Legend, type ChartData } from './chart-frame.js';
import { formatValue } from './format.js';
import type { PropsOf } from './props.js';

interface Slice {
  name: string;
  value: number;
}

const totalOf = (slices: Slice[]): number => slices.reduce((sum, { value }) => sum + value, 0);

/** There are only so many colours, so the smallest slices become one. The table still has them all. */
function fold(slices: Slice[], name: string): Slice[] {
  if (slices.length <= MAX_SERIES) return slices;
  const bySize = slices.toSorted((a, b) => b.value - a.value);
  return [...bySize.slice(0, MAX_SERIES - 1), { name, value: totalOf(bySize.slice(MAX_SERIES - 1)) }];
}

function Ring({ name, labels, series: [series] }: ChartData): ReactNode {
  const locale = useLocale();
  const all = labels.map((label, index) => ({ name: label, value: series?.values[index] ?? 0 }));
  const slices = fold(all, useLabels(layoutLabels).layoutOther);
  const angles = pie<Slice>()
    .value(({ value }) => value)
    .sort(null)
    .padAngle(0.02);
  const shape = arc<PieArcDatum<Slice>>().innerRadius(32).outerRadius(50).cornerRadius(1.5);
  return (
    <div className="tc-layout-pie">
      <svg className="tc-layout-ring" role="img" aria-label={name} viewBox="-50 -50 100 100">
        {angles(slices).map((slice, index) => (
          <path key={index} className="tc-layout-slice" data-series={index} d={shape(slice) ?? undefined}>
            <title>{`${slice.data.name}: ${formatValue(locale, slice.value / (totalOf(slices) || 1), 'percent')}`}</title>
          </path>
        ))}
      </svg>
      <Legend
        items={slices.map((slice) => ({ name: slice.name, figure: formatValue(locale, slice.value, series?.format) }))}
      />
    </div>
  );
}

export const PieChart = (props: PropsOf<'PieChart'>): ReactNode => <ChartFrame {...props} picture={Ring} />;
