// The whole table in one page: the same screens and the same host, over files that the browser keeps.
import "../ui/theme/base.css";
import { createRoot } from "react-dom/client";
import { hostInPage } from "../api/host.ts";
import { App } from "../app.tsx";
import { startTheme } from "../ui/theme/theme.tsx";
import { chosenFolder, folderFiles } from "./folder-files.ts";
import { pageHost } from "./host.ts";
import { FolderGate, Keeping } from "./keeping.tsx";
import { storedFiles } from "./stored-files.ts";

startTheme();
const root = createRoot(document.getElementById("root") as HTMLElement);

function show(folder: FileSystemDirectoryHandle | undefined): void {
  const fetch = pageHost(folder ? folderFiles(folder) : storedFiles());
  hostInPage({ fetch, Keeping: ({ place }) => <Keeping place={place} inFolder={folder !== undefined} /> });
  root.render(<App />);
}

void chosenFolder().then(async (folder) => {
  // A browser gives a page its folder back only at a press.
  if (folder && (await folder.queryPermission({ mode: "readwrite" })) !== "granted")
    root.render(<FolderGate folder={folder} onOpen={show} />);
  else show(folder);
});

if (location.protocol.startsWith("http")) {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "sandtable.webmanifest" }),
  );
  // A host that has only the page still serves it, though not offline.
  navigator.serviceWorker?.register("sandtable-offline.js").catch(() => undefined);
}
