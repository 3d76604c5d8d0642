//! Attempt This Online links: a MessagePack array, in raw DEFLATE, in unpadded base64url.

/// The most that the site takes in one request to run.
pub const LARGEST_REQUEST: usize = 1 << 16;

/// What the site is to compile and run. It joins header, code and footer with LF.
pub struct Link<'a> {
    pub language: &'a str,
    pub options: &'a [String],
    pub header: &'a str,
    pub code: &'a str,
    pub footer: &'a str,
    pub arguments: &'a [String],
    pub stdin: &'a str,
}

impl Link<'_> {
    pub fn url(&self) -> String {
        format!("https://ato.pxeger.com/run?1={}", base64url(&deflate(&self.packed())))
    }

    pub fn packed(&self) -> Vec<u8> {
        let Self { language, header, code, footer, stdin, .. } = *self;
        let (options, arguments, utf8) = (json(self.options), json(self.arguments), "utf-8");
        message_pack([
            language, &options, header, utf8, code, utf8, footer, utf8, &arguments, stdin, utf8,
        ])
    }
}

/// A JSON array, or for no words nothing at all.
fn json(words: &[String]) -> String {
    let escape = |c: char| match c {
        '"' | '\\' | ..' ' => format!("\\u{:04x}", c as u32),
        _ => c.to_string(),
    };
    let quote = |word: &String| format!("\"{}\"", word.chars().map(escape).collect::<String>());
    let quoted: Vec<String> = words.iter().map(quote).collect();
    if words.is_empty() { String::new() } else { format!("[{}]", quoted.join(",")) }
}

fn message_pack(fields: [&str; 11]) -> Vec<u8> {
    let mut bytes: Vec<u8> = vec![0x90 | fields.len() as u8];
    for field in fields {
        let [a, b, c, d] = (field.len() as u32).to_be_bytes();
        match field.len() {
            0..0x20 => bytes.push(0xA0 | d),
            0x20..0x100 => bytes.extend([0xD9, d]),
            0x100..0x1_0000 => bytes.extend([0xDA, c, d]),
            _ => bytes.extend([0xDB, a, b, c, d]),
        }
        bytes.extend(field.bytes());
    }
    bytes
}

/// Stored blocks only: golfed code would hardly compress.
fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut blocks = bytes.chunks(u16::MAX.into()).peekable();
    let mut stream: Vec<u8> = Vec::new();
    while let Some(block) = blocks.next() {
        let length = block.len() as u16;
        stream.push(blocks.peek().is_none().into());
        stream.extend([&length.to_le_bytes(), &(!length).to_le_bytes(), block].concat());
    }
    stream
}

fn base64url(bytes: &[u8]) -> String {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let digits = bytes.chunks(3).flat_map(|group| {
        let bits = (0..3).fold(0, |bits, i| bits << 8 | usize::from(*group.get(i).unwrap_or(&0)));
        (0..=group.len()).map(move |i| char::from(DIGITS[bits >> (18 - 6 * i) & 63]))
    });
    digits.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_known_link() {
        let options = &["--edition=2024".to_owned(), "-O".to_owned()];
        let code = r#"fn main(){print!("hi")}"#;
        assert_eq!(
            Link {
                language: "rust",
                options,
                header: "",
                code,
                footer: "",
                arguments: &[],
                stdin: "30\n"
            }
            .url(),
            "https://ato.pxeger.com/run?1=AVUAqv-bpHJ1c3S3WyItLWVkaXRpb249MjAyNCIsIi1PIl2gpXV0Zi04t2Zu\
             IG1haW4oKXtwcmludCEoImhpIil9pXV0Zi04oKV1dGYtOKCjMzAKpXV0Zi04"
        );
    }

    #[test]
    fn long_strings_get_message_packs_longer_headers() {
        let headers: [(usize, &[u8]); 4] =
            [(31, &[0xBF]), (32, &[0xD9, 32]), (256, &[0xDA, 1, 0]), (65_536, &[0xDB, 0, 1, 0, 0])];
        for (length, header) in headers {
            assert!(message_pack(["x".repeat(length).as_str(); 11])[1..].starts_with(header));
        }
    }

    #[test]
    fn base64_matches_rfc_4648() {
        assert_eq!(
            ["f", "fo", "foo"].map(|text| base64url(text.as_bytes())),
            ["Zg", "Zm8", "Zm9v"]
        );
    }
}
