/** For a `ref`: scrolls no further than it takes to show the element. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
