import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  findUpward
} from "./chunk-RHIPS3LG.mjs";
import {
  asMap,
  readText,
  readTextIfPresent,
  readYamlMap
} from "./chunk-6OJMPFFX.mjs";
import {
  getOrCreate,
  reachable
} from "./chunk-OXABG2JT.mjs";
import {
  messageOf
} from "./chunk-3ZOQFP2B.mjs";

// src/workspace/package.ts
function reportPath(pkg, file) {
  return pkg.path === "." ? file : `${pkg.path}/${file}`;
}
function dartFiles(pkg, under = "") {
  return pkg.files.filter((file) => file.endsWith(".dart") && file.startsWith(under));
}
function isObstacle(value) {
  return "reason" in value;
}

// src/workspace/pubspec.ts
import path from "node:path";
function readPubspec(dir, label) {
  try {
    const pubspec = interpret(readYamlMap(path.join(dir, "pubspec.yaml"), label));
    return pubspec.name ? pubspec : { ...pubspec, problem: `${label} has no "name". Give the package one.` };
  } catch (error) {
    return { ...interpret({}), problem: messageOf(error) };
  }
}
function interpret(yaml) {
  const dependencies = asMap(yaml.dependencies);
  const devDependencies = asMap(yaml.dev_dependencies);
  const fromFlutter = (source) => asMap(source).sdk === "flutter";
  return {
    name: typeof yaml.name === "string" ? yaml.name : void 0,
    version: typeof yaml.version === "string" ? yaml.version : void 0,
    dependencies,
    devDependencies,
    overrides: asMap(yaml.dependency_overrides),
    isWorkspaceMember: yaml.resolution === "workspace",
    usesFlutter: Object.values({ ...dependencies, ...devDependencies }).some(fromFlutter) || "flutter" in asMap(yaml.environment)
  };
}
function directDependencies(pubspec) {
  return { ...pubspec.dependencies, ...pubspec.devDependencies };
}

// src/workspace/package-config.ts
import path2 from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
function readPackageConfig(dir) {
  const file = findUpward(".dart_tool/package_config.json", dir);
  if (!file) return void 0;
  const packages = /* @__PURE__ */ new Map();
  for (const { name, rootUri, packageUri = "" } of JSON.parse(readText(file)).packages) {
    const rootUrl = new URL(rootUri.replace(/\/?$/, "/"), pathToFileURL(file));
    const root = path2.resolve(fileURLToPath(rootUrl));
    const [, host, version] = /[\\/]hosted[\\/]([^\\/]+)[\\/]\w+-(\d[^\\/]*)$/.exec(root) ?? [];
    const lib = path2.resolve(fileURLToPath(new URL(packageUri, rootUrl)));
    packages.set(name, { name, root, lib, hosted: host && version ? { host, version } : void 0 });
  }
  const graphText = readTextIfPresent(path2.join(path2.dirname(file), "package_graph.json"));
  const graph = graphText ? JSON.parse(graphText).packages : [];
  const edges = new Map(graph.map((each) => [each.name, each.dependencies]));
  const dependenciesOf = (name) => getOrCreate(edges, name, () => {
    const root = packages.get(name)?.root;
    return root ? Object.keys(readPubspec(root, name).dependencies) : [];
  });
  const closure = (names) => [...reachable(names, dependenciesOf)].flatMap((name) => packages.get(name) ?? []);
  return { file, packages, closure };
}
function resolveUri(config, uri, fromFile) {
  const [, name, rest = ""] = /^package:([^/]+)\/(.*)$/.exec(uri) ?? [];
  const lib = name && config.packages.get(name)?.lib;
  if (name && !lib) return void 0;
  try {
    return fileURLToPath(
      lib ? new URL(`./${rest}`, pathToFileURL(lib + path2.sep)) : new URL(uri, pathToFileURL(fromFile))
    );
  } catch {
    return void 0;
  }
}
function arePublic(packages) {
  return packages.every(({ hosted }) => hosted?.host === "pub.dev");
}

export {
  readPubspec,
  directDependencies,
  readPackageConfig,
  resolveUri,
  arePublic,
  reportPath,
  dartFiles,
  isObstacle
};
