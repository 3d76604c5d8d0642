//! Splits a line into words. Spaces, separators and quotes are handled here, for all puzzles.

/// An iterator over the words of a text. Copy it to remember a position.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    text: &'a str,
    /// Where the next word starts, or the text's length.
    at: usize,
    at_separator: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Letter,
    Space,
    Separator,
}

const fn role(c: char) -> Role {
    match c {
        ',' | ';' | '，' => Role::Separator,
        // The quotes that a spreadsheet adds, the byte order mark and the zero-width space.
        '"' | '\u{FEFF}' | '\u{200B}' => Role::Space,
        _ if c.is_whitespace() => Role::Space,
        _ => Role::Letter,
    }
}

impl<'a> Words<'a> {
    #[inline]
    pub fn of(text: &'a str) -> Self {
        let mut words = Self { text, at: 0, at_separator: false };
        words.skip_gap();
        words
    }

    pub fn is_empty(&self) -> bool {
        self.at == self.text.len()
    }

    /// Whether a comma or a semicolon stands before the next word.
    pub fn at_separator(&self) -> bool {
        self.at_separator
    }

    /// All the remaining words, as they were typed.
    pub fn trimmed(self) -> &'a str {
        self.up_to(Self { at: self.text.len(), ..self })
    }

    /// The words from here up to a `later` position in the same text, as they were typed.
    pub fn up_to(self, later: Self) -> &'a str {
        self.text[self.at..later.at].trim_end_matches(|c| role(c) != Role::Letter)
    }

    #[inline(always)]
    fn skip_gap(&mut self) {
        self.at_separator = false;
        while let Some((role @ (Role::Space | Role::Separator), length)) = self.peek() {
            self.at_separator |= role == Role::Separator;
            self.at += length;
        }
    }

    /// The next character's role, and its length in bytes. The commonest need no decoding.
    #[inline(always)]
    fn peek(&self) -> Option<(Role, usize)> {
        match self.text.as_bytes().get(self.at)? {
            // The few punctuation marks within this range count as letters too.
            b'A'..=b'z' => Some((Role::Letter, 1)),
            b' ' => Some((Role::Space, 1)),
            b',' => Some((Role::Separator, 1)),
            _ => self.text[self.at..].chars().next().map(|c| (role(c), c.len_utf8())),
        }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    #[inline(always)]
    fn next(&mut self) -> Option<&'a str> {
        let start = self.at;
        while let Some((Role::Letter, length)) = self.peek() {
            self.at += length;
        }
        let word = &self.text[start..self.at];
        self.skip_gap();
        (!word.is_empty()).then_some(word)
    }
}
