import type { ReactElement } from "react";
import { Loading } from "../ui/index.ts";

export function ForecastTab(): ReactElement {
  return <Loading />;
}
