import { createLibrary, defineComponent, Renderer } from '@openuidev/react-lang';
import { useEffect, useState } from 'react';
import { z } from 'zod';
import { Card, Metric, mountLayoutPage, schemas, Stack, Text } from './layout-shared.js';

const children = z.array(z.any());

const library = createLibrary({
  root: 'Stack',
  components: [
    defineComponent({
      name: 'Stack',
      description: '',
      props: schemas.Stack.extend({ children }),
      component: ({ props, renderNode }) => Stack({ children: renderNode(props.children) }),
    }),
    defineComponent({
      name: 'Card',
      description: '',
      props: schemas.Card.extend({ children }),
      component: ({ props, renderNode }) => Card({ title: props.title, children: renderNode(props.children) }),
    }),
    defineComponent({
      name: 'Metric',
      description: '',
      props: schemas.Metric,
      component: ({ props }) => Metric(props),
    }),
    defineComponent({ name: 'Text', description: '', props: schemas.Text, component: ({ props }) => Text(props) }),
  ],
});

mountLayoutPage(function App({ onReady }) {
  const [response, setResponse] = useState('');
  const [isStreaming, setIsStreaming] = useState(false);
  useEffect(() => {
    onReady(async (deltas) => {
      setIsStreaming(true);
      for await (const delta of deltas) setResponse((text) => text + delta);
      setIsStreaming(false);
    });
  }, [onReady]);
  return <Renderer response={response} library={library} isStreaming={isStreaming} />;
});
