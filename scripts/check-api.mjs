// Compares the built package's types with the reports in api/. After a change made on purpose, run it with --update.
import { resolve } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";

const ENTRIES = { sandtable: "dist/index.d.ts", "sandtable-node": "dist/node/index.d.ts" };
const update = process.argv.includes("--update");

for (const [name, entry] of Object.entries(ENTRIES)) {
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve("package.json"),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: resolve("."),
      mainEntryPointFilePath: entry,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: { compilerOptions: { module: "nodenext", strict: true, types: ["node"] }, files: [entry] },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: "api",
        reportTempFolder: "node_modules/.cache/api",
        // A type that a promised name mentions is promised too. Those of sandtable/node are all in the first report.
        includeForgottenExports: name === "sandtable",
      },
    },
  });
  const { apiReportChanged, errorCount } = Extractor.invoke(config, {
    localBuild: update,
    printApiReportDiff: !update,
    messageCallback: (message) => {
      message.handled = message.logLevel !== "error" && !message.messageId.startsWith("console-api-report");
    },
  });
  if (errorCount > 0 || (apiReportChanged && !update)) process.exitCode = 1;
}
