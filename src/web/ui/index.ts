// The design system. Its colours and sizes are in tokens.css, and its few utility classes in base.css.
export { bringIntoView } from "./bring-into-view.ts";
export { Button, IconButton, LinkButton } from "./button.tsx";
export { ControlField, ControlsForm, type ControlValues, startingValues } from "./controls-form.tsx";
export { Dialog } from "./dialog.tsx";
export { Disclosure } from "./disclosure.tsx";
export { ErrorBoundary } from "./error-boundary.tsx";
export { type Choice, ChoiceField, Field, FlagField, NumberField, TextArea, TextField } from "./fields.tsx";
export { Bar, Figure, Figures, TrackBar, Working } from "./figure.tsx";
export { Icon, type IconName } from "./icon.tsx";
export { lazily } from "./lazily.ts";
export { Menu, type MenuAction } from "./menu.tsx";
export { EmptyState, Loading, Notice } from "./notice.tsx";
export { Segmented } from "./segmented.tsx";
export { SideMark, sideColour } from "./side.tsx";
export { Tabs } from "./tabs.tsx";
export { ThemeButton } from "./theme.tsx";
export { Emblem, TopBar } from "./top-bar.tsx";
