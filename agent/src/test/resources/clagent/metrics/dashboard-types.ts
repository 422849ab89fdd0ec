// Grafana's Dashboard type leaves a panel's options open. This closes them for the panels we use.
import type { Dashboard, FieldConfig, GraphFieldConfig, Panel, RowPanel } from '@grafana/schema';
import type { Options as BarGauge } from '@grafana/schema/dist/esm/raw/composable/bargauge/panelcfg/x/BarGaugePanelCfg_types.gen';
import type { Options as Stat } from '@grafana/schema/dist/esm/raw/composable/stat/panelcfg/x/StatPanelCfg_types.gen';
import type { Options as TimeSeries } from '@grafana/schema/dist/esm/raw/composable/timeseries/panelcfg/x/TimeSeriesPanelCfg_types.gen';

// JSON holds an enum's value, which TypeScript would not accept for the enum.
type Json<T> = T extends string ? `${T}` : T extends object ? { [K in keyof T]: Json<T[K]> } : T;

// Grafana fills in the options that a panel leaves out.
type Stock<Type, Options, Custom = never> = Omit<Panel, 'type' | 'options' | 'fieldConfig'> & {
  type: Type;
  options: Partial<Options>;
  fieldConfig: { defaults: Omit<FieldConfig, 'custom'> & { custom?: Custom }; overrides: [] };
};

type StockPanel =
  | RowPanel
  | Stock<'bargauge', BarGauge>
  | Stock<'stat', Stat>
  | Stock<'timeseries', TimeSeries, GraphFieldConfig>;

type StockDashboard = Json<Omit<Dashboard, 'panels'> & { panels: StockPanel[] }>;

