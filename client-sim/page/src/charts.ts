// The last 30 seconds of the connection.
import type { Sample } from "./api.js";
import { element, setText } from "./dom.js";
import { uPlot } from "./plot.js";

const SECONDS = 30;
const HEIGHT = 104;
const COLORS = ["#6cc4ff", "#f2c14e"];

interface Plan {
  title: string;
  lines: ((sample: Sample) => number | null)[];
  /** The axis reaches at least this high, so that a calm line looks calm. */
  leastTop: number;
  reading: (recent: Sample[], all: Sample[]) => string;
}

function mean(values: (number | null)[]): number {
  const known = values.filter((value) => value !== null);
  return known.reduce((sum, value) => sum + value, 0) / Math.max(known.length, 1);
}

const PLANS: Plan[] = [
  {
    title: "Rollback depth",
    lines: [(s) => s.depth],
    leastTop: 10,
    reading: (recent) => `${mean(recent.map((s) => s.depth)).toFixed(1)} ticks`,
  },
  {
    title: "Round trip",
    lines: [(s) => s.rtt_ms],
    leastTop: 100,
    reading: (recent) => `${recent.at(-1)?.rtt_ms.toFixed(0)} ms`,
  },
  {
    title: "Late inputs",
    lines: [(s) => s.late_inputs],
    leastTop: 4,
    reading: (_, all) => `${all.reduce((sum, s) => sum + s.late_inputs, 0)} in ${SECONDS} s`,
  },
  {
    title: "Bandwidth",
    lines: [(s) => s.kib_down, (s) => s.kib_up],
    leastTop: 10,
    reading: (recent) =>
      `↓${mean(recent.map((s) => s.kib_down)).toFixed(1)} ↑${mean(recent.map((s) => s.kib_up)).toFixed(1)} KiB/s`,
  },
];

function makeChart(parent: HTMLElement, plan: Plan): (samples: Sample[]) => void {
  const [reading, frame] = [
    element("output", { "aria-live": "off" }, "no data yet"),
    element("div", { class: "plot" }),
  ];
  parent.append(
    element(
      "section",
      { class: "chart", "aria-label": plan.title },
      element("h2", {}, plan.title, reading),
      frame,
    ),
  );
  const axis = {
    stroke: "#9aa7ba",
    grid: { stroke: "#2c3544", width: 1 },
    ticks: { show: false },
    font: "11px system-ui",
  };
  const plot = new uPlot(
    {
      width: 200,
      height: HEIGHT,
      legend: { show: false },
      cursor: { show: false },
      padding: [8, 12, 0, 0],
      scales: {
        x: { time: false, range: [-SECONDS, 0] },
        y: { range: (_plot, _low, high) => [0, Math.max(plan.leastTop, (high ?? 0) * 1.15)] },
      },
      axes: [
        {
          ...axis,
          size: 22,
          gap: 2,
          values: (_plot, ticks) => ticks.map((tick) => (tick ? `${tick} s` : "now")),
        },
        { ...axis, size: 34, space: 22 },
      ],
      series: [
        {},
        ...plan.lines.map((_line, index) => ({
          stroke: COLORS[index],
          width: 1.5,
          spanGaps: true,
          points: { show: false },
        })),
      ],
    },
    [[], ...plan.lines.map(() => [])],
    frame,
  );
  new ResizeObserver(() => plot.setSize({ width: frame.clientWidth, height: HEIGHT })).observe(frame);
  return (samples) => {
    const now = samples.at(-1)?.seconds ?? 0;
    plot.setData([
      samples.map((sample) => sample.seconds - now),
      ...plan.lines.map((line) => samples.map(line)),
    ]);
    setText(reading, plan.reading(samples.slice(-8), samples));
  };
}

export class Charts {
  readonly root = element("div", { class: "charts" });
  private readonly updates = PLANS.map((plan) => makeChart(this.root, plan));
  private samples: Sample[] = [];

  get newest(): number {
    return this.samples.at(-1)?.number ?? 0;
  }

  add(samples: Sample[]): void {
    const last = samples.at(-1);
    if (!last) return;
    this.samples = [...this.samples, ...samples].filter((sample) => sample.seconds > last.seconds - SECONDS);
    for (const update of this.updates) update(this.samples);
  }
}
