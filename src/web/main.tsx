import "./ui/theme/base.css";
import { createRoot } from "react-dom/client";
import "./api/gm-key.ts";
import { App } from "./app.tsx";
import { startTheme } from "./ui/theme/theme.tsx";

startTheme();
createRoot(document.getElementById("root") as HTMLElement).render(<App />);
