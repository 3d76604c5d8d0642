// This runs after the user's function and the definition of `show`.
function golfHarness() {
  const golfResult = eval(require("fs").readFileSync(0, "utf8"));
  const isIterator = typeof golfResult?.next == "function";
  const about = `${isIterator ? "iterator" : "value"} ${golfResult ? "truthy" : "falsy"}`;
  const text = show(golfResult);
  process.stdout.write(`\0golf:${about}\n${text}`);
}
golfHarness();
