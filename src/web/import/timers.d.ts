// The CSV library's types bring in Node's, whose timers are objects. In a browser they are numbers.
declare global {
  function setTimeout(handler: () => void, milliseconds?: number): number;
}

export {};
