// Calls the function in the file that its argument names. `script.rs` gives the formats.
const fs = require("fs"), vm = require("vm");
const MARK = "\0golf:", END = "\0golf.\n";

/**
 * Runs the file, and finds the function. `text` is for one that has no name and is not at the start.
 * @param {string} filename
 * @returns {{name: string, get: () => Function, text: string} | undefined}
 */
function load(filename) {
  const source = fs.readFileSync(filename, "utf8"), first = Symbol.for("first");
  globalThis.require = require;
  const oldKeys = Object.keys(globalThis);
  const words = (source.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? []).filter(word => !(word in globalThis));
  // The first expression is kept, since helpers may follow it. Not every file starts with one.
  const isDeclaration = /^(\s|\/\/.*\n|\/\*[^]*?\*\/)*function[\s*]+[\w$]/.test(source);
  let script;
  try {
    script = new vm.Script(`${isDeclaration ? "" : 'this[Symbol.for("first")]='}\n${source}`, { filename, lineOffset: -1 });
  } catch {
    script = new vm.Script(source, { filename });
  }
  const last = script.runInThisContext();

  const named = [];
  for (const name of new Set([...words, ...Object.keys(globalThis).filter(key => !oldKeys.includes(key))])) {
    try {
      const get = vm.runInThisContext(`() => ${name}`);
      if (typeof get() == "function") named.push({ name, get, text: "" });
    } catch {} // The word is no variable.
  }
  const isAssigned = value =>
    named.some(({ get }) => get() == value) || source.slice(0, source.lastIndexOf(value)).trimEnd().endsWith("=");
  const unnamed = [globalThis[first], last].find(value => typeof value == "function" && !isAssigned(value));
  if (!unnamed) return named.find(({ name }) => name == "f") ?? named.find(({ get }) => get() === last) ?? named.pop();
  const text = source.trimEnd().endsWith(unnamed) ? String(unnamed) : `eval(${JSON.stringify(source)})`;
  return { name: "", get: () => unnamed, text: unnamed == globalThis[first] ? "" : text };
}

/** @param {Iterator<string>} words @returns {unknown} */
function read(words) {
  const word = words.next().value, rest = word.slice(1);
  switch (word[0]) {
    case "[": case "(": return Array.from({ length: Number(rest) }, () => read(words));
    case "i": case "f": return Number(rest);
    case "n": return BigInt(rest);
    case "s": return Buffer.from(rest, "hex").toString();
    default: return { T: true, F: false, N: null }[word];
  }
}

/** @param {Iterable<unknown>} items @param {number} count */
function* take(items, count) {
  for (const item of items) {
    yield item;
    if (!--count) return;
  }
}

/** @param {unknown} result @param {string} delivery @returns {string} */
function report(result, delivery) {
  if (typeof result == "function") delivery = "function";
  if (typeof result?.next == "function") delivery = "iterator";
  return `${MARK}${delivery} ${result ? "truthy" : "falsy"}\n${show(result)}`;
}

try {
  const lines = fs.readFileSync(0, "utf8").split("\n").slice(0, -1), found = load(process.argv[2]);
  if (!lines.length && found) process.stdout.write(`${MARK}${found.name}\n${found.get().length}\n\n${found.text}`);
  for (const line of lines) {
    const words = line.split(" ").values(), count = read(words), groups = read(words), [first] = groups[0];
    let result = found.get();
    for (const group of groups) result = result(...group);
    if (count && result?.next) result = take(result, count);
    const argument = result === undefined && Array.isArray(first) ? report(first, "argument") : "";
    process.stdout.write(report(result, "value") + argument + END);
    fs.writeSync(2, END);
  }
} catch (error) {
  const isOwn = line => line.includes(__filename) || /[ (]node:/.test(line);
  console.error(String(error?.stack ?? error).split("\n").filter(line => !isOwn(line)).join("\n"));
  process.exitCode = 1;
}
