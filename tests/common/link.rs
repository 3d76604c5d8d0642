//! Decodes an Attempt This Online link and runs it as the site would, with no help from the judge.

use super::{Folder, Ran, finish};

#[derive(Debug)]
pub struct Link {
    pub language: String,
    pub options: Vec<String>,
    pub header: String,
    pub code: String,
    pub footer: String,
    pub arguments: Vec<String>,
    pub stdin: String,
}

impl Link {
    pub fn in_post(post: &str) -> Self {
        let (_, rest) = post.split_once("(https://ato.pxeger.com/run?1=").unwrap();
        let fields = unpack(&inflate(&from_base64(rest.split_once(')').unwrap().0)));
        let [language, options, header, _, code, _, footer, _, arguments, stdin, _] =
            fields.try_into().unwrap();
        let [options, arguments] = [options, arguments].map(|json| strings(&json));
        Self { language, options, header, code, footer, arguments, stdin }
    }

    pub fn run(&self) -> Ran {
        let folder = Folder::new();
        let parts = [self.header.as_bytes(), self.code.as_bytes(), self.footer.as_bytes()];
        let parts: Vec<&[u8]> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        let (tool, file) = match self.language.as_str() {
            "rust" => ("rustc", "code"),
            "c_gcc" => ("gcc", "code.c"),
            "cplusplus_gcc" => ("g++", "code.cc"),
            "python" => ("python3", "code"),
            other => (other, "code"),
        };
        folder.write(file, parts.join(&b'\n'));
        let mut command = folder.command(tool, &[]);
        command.args(&self.options).arg(file);
        if matches!(tool, "rustc" | "gcc" | "g++") {
            // `answer` asserts that there was no warning.
            finish(command.args(["-o", "program"]), b"").answer();
            command = folder.command("./program", &[]);
        }
        finish(command.args(&self.arguments), self.stdin.as_bytes())
    }
}

fn from_base64(text: &str) -> Vec<u8> {
    let digits: String = ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['-', '_']).collect();
    let bits: String = text.chars().map(|c| format!("{:06b}", digits.find(c).unwrap())).collect();
    (0..bits.len() / 8).map(|i| u8::from_str_radix(&bits[8 * i..][..8], 2).unwrap()).collect()
}

/// DEFLATE's stored blocks.
fn inflate(mut stream: &[u8]) -> Vec<u8> {
    let mut bytes: Vec<u8> = Vec::new();
    while let [kind, low, high, not_low, not_high, rest @ ..] = stream {
        assert!(*kind < 2 && [!low, !high] == [*not_low, *not_high]);
        let (block, after) = rest.split_at(u16::from_le_bytes([*low, *high]).into());
        assert_eq!(*kind == 1, after.is_empty());
        bytes.extend(block);
        stream = after;
    }
    bytes
}

/// A MessagePack array of 11 strings.
fn unpack(bytes: &[u8]) -> Vec<String> {
    let mut rest = bytes.strip_prefix(&[0x9B]).unwrap();
    let mut fields: Vec<String> = Vec::new();
    while let [kind, after @ ..] = rest {
        let (length, after) = match kind {
            0xA0..0xC0 => (usize::from(kind - 0xA0), after),
            _ => {
                let (digits, after) = after.split_at(1 << (kind - 0xD9));
                (digits.iter().fold(0, |length, &digit| length << 8 | usize::from(digit)), after)
            }
        };
        fields.push(String::from_utf8(after[..length].to_vec()).unwrap());
        rest = &after[length..];
    }
    fields
}

/// A JSON array of strings whose only escapes are `\uXXXX`.
fn strings(json: &str) -> Vec<String> {
    let unescape = |text: &str| {
        let mut pieces = text.split("\\u");
        let first = pieces.next().unwrap().to_owned();
        pieces.fold(first, |text, piece| {
            let c = char::from_u32(u32::from_str_radix(&piece[..4], 16).unwrap()).unwrap();
            format!("{text}{c}{}", &piece[4..])
        })
    };
    json.split('"').skip(1).step_by(2).map(unescape).collect()
}
