// uPlot, which only the inspector needs. It is bundled apart, as it seldom changes.
import "uplot/dist/uPlot.min.css";

export { default as uPlot } from "uplot";
