// With --lan the GM's address ends in #key=…, a part that browsers send to no server. It is kept, and taken off show.
const STORED_AS = "sandtable-gm-key";

function takeFromAddress(): void {
  const key = /^#key=([\w-]+)$/.exec(location.hash)?.[1];
  if (key === undefined) return;
  keepGmKey(key);
  location.replace("#/");
}

takeFromAddress();
addEventListener("hashchange", () => {
  if (!location.hash.startsWith("#key=")) return;
  takeFromAddress();
  // Whatever was refused for want of the key is asked for again.
  location.reload();
});

export function keepGmKey(key: string): void {
  localStorage.setItem(STORED_AS, key);
}

export function gmKey(): string | null {
  return localStorage.getItem(STORED_AS);
}
