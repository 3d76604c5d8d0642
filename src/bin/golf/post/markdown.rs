//! Code as Markdown that shows it byte for byte.

/// Stack Exchange turns a fence's tabs into spaces, and drops other control bytes.
pub fn code_block(code: &str, fence_language: &str) -> String {
    let is_fragile = |c: char| c.is_ascii_control() && c != '\n';
    if code.contains(is_fragile) {
        let escape = |c: char| match c {
            '&' => "&amp;".to_owned(),
            '<' => "&lt;".to_owned(),
            '>' => "&gt;".to_owned(),
            _ if is_fragile(c) => format!("&#{};", c as u32),
            _ => c.to_string(),
        };
        return format!("<pre><code>{}</code></pre>", code.chars().map(escape).collect::<String>());
    }
    // Longer than any run of backticks in the code, so that the code cannot close it.
    let longest = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{fence_language}\n{code}\n{fence}")
}
