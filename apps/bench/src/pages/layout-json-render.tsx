import { defineCatalog } from '@json-render/core';
import { defineRegistry, JSONUIProvider, Renderer, useUIStream } from '@json-render/react';
import { schema } from '@json-render/react/schema';
import { useEffect } from 'react';
import { Card, Metric, mountLayoutPage, schemas, Stack, Text } from './layout-shared.js';

const catalog = defineCatalog(schema, {
  components: {
    Stack: { description: '', props: schemas.Stack },
    Card: { description: '', props: schemas.Card },
    Metric: { description: '', props: schemas.Metric },
    Text: { description: '', props: schemas.Text },
  },
  actions: {},
});

const { registry } = defineRegistry(catalog, {
  components: {
    Stack: ({ children }) => Stack({ children }),
    Card: ({ props, children }) => Card({ ...props, children }),
    Metric: ({ props }) => Metric(props),
    Text: ({ props }) => Text(props),
  },
});

/** Its hook reads only from `fetch`. The other pages use no network, so this one is spared it too. */
function answerFetchWith(deltas: AsyncIterable<string>): void {
  const encoder = new TextEncoder();
  const body = new ReadableStream({
    async start(controller) {
      for await (const delta of deltas) controller.enqueue(encoder.encode(delta));
      controller.close();
    },
  });
  window.fetch = async () => new Response(body);
}

mountLayoutPage(function App({ onReady }) {
  const { spec, isStreaming, send } = useUIStream({ api: '/api/layout' });
  useEffect(() => {
    onReady((deltas) => {
      answerFetchWith(deltas);
      return send('Go');
    });
  }, [onReady, send]);
  return (
    <JSONUIProvider registry={registry}>
      <Renderer spec={spec} registry={registry} loading={isStreaming} />
    </JSONUIProvider>
  );
});
