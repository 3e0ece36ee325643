import { type ComponentType, lazy } from "react";

/** A module's named component, fetched when it is first shown. */
export function lazily<Module, Name extends keyof Module>(load: () => Promise<Module>, name: Name): Module[Name] {
  return lazy(async () => ({ default: (await load())[name] as ComponentType })) as Module[Name];
}
