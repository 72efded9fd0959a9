import type { ReactNode } from 'react';
import { useChatContext } from 'toolchat/react';
import type { Output } from '../server/tools.js';
import { singleClick } from '../single-click.js';
import { SkyIcon } from './sky-icon.js';

/** Its props are the tool's output. */
export function WeatherCard({ city, celsius, sky, forecast }: Output<'weather'>): ReactNode {
  const { sendMessage } = useChatContext();
  return (
    <figure className="card weather">
      <figcaption>
        {city} <span className="badge">Sample data</span>
      </figcaption>
      <div className="weather-now">
        <SkyIcon sky={sky} />
        <strong>{celsius} °C</strong>
        <button onClick={singleClick(() => sendMessage(`Chart the rainfall in ${city}`))}>Rainfall</button>
      </div>
      <ol>
        {forecast.map((day) => (
          <li key={day.day}>
            <span className="muted">{day.day}</span>
            <SkyIcon sky={day.sky} />
            {day.celsius}°
          </li>
        ))}
      </ol>
    </figure>
  );
}
