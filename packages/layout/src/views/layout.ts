import type { ReactNode } from 'react';
import { layoutComponents } from '../kit/components.js';
import { createLayout, type LayoutProps, type LayoutViews } from '../react/create-layout.js';
import { Card, Details, Grid, Stack, Tabs } from './containers.js';
import { Badge, Callout, Heading, MarkdownText, Metric, Text } from './content.js';
import { Button, Checkbox, Form, Input, Select } from './controls.js';
import { PieChart } from './pie-chart.js';
import { BarChart, LineChart } from './plots.js';
import { Table } from './table.js';

/** The kit's views of `layoutComponents`. Spread it to add or replace some. */
export const layoutViews: LayoutViews<typeof layoutComponents> = {
  Stack,
  Grid,
  Card,
  Tabs,
  Details,
  Heading,
  Text,
  Markdown: MarkdownText,
  Badge,
  Callout,
  Metric,
  Table,
  BarChart,
  LineChart,
  PieChart,
  Button,
  Form,
  Input,
  Select,
  Checkbox,
};

/** Draws a call of `layoutTool()` with the kit's catalogue: `tools={{ show: { render: Layout } }}`. */
export const Layout: (props: LayoutProps) => ReactNode = /* @__PURE__ */ createLayout({
  components: layoutComponents,
  views: layoutViews,
});
