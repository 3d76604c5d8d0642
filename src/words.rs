//! A line as words. Spacing, separators and quotes are settled here, for all puzzles.

/// The words of a text that are not yet taken. A copy is a bookmark.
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
        // No name holds a quote, so those that a spreadsheet adds are as good as spaces.
        '"' => Role::Space,
        // The byte order mark and the zero-width space.
        '\u{FEFF}' | '\u{200B}' => Role::Space,
        _ if c.is_whitespace() => Role::Space,
        _ => Role::Letter,
    }
}

static ASCII_ROLES: [Role; 128] = {
    let mut roles = [Role::Letter; 128];
    let mut byte: u8 = 0;
    while byte.is_ascii() {
        roles[byte as usize] = role(byte as char);
        byte += 1;
    }
    roles
};

/// Masks for the lowest 0 to 15 bytes of a number.
static FIRST_BYTES: [u128; 16] = {
    let mut masks = [0; 16];
    let mut length = 0;
    while length < masks.len() {
        masks[length] = (1 << (8 * length)) - 1;
        length += 1;
    }
    masks
};

impl<'a> Words<'a> {
    #[inline]
    pub fn of(text: &'a str) -> Self {
        let mut words = Self { text, at: 0, at_separator: false };
        words.skip_gap();
        words
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.at == self.text.len()
    }

    #[inline]
    pub fn starts_with_digit(&self) -> bool {
        self.text.as_bytes().get(self.at).is_some_and(u8::is_ascii_digit)
    }

    /// Whether a comma or its like stands before the next word.
    #[inline]
    pub fn at_separator(&self) -> bool {
        self.at_separator
    }

    /// All the words, as they were typed.
    pub fn trimmed(self) -> &'a str {
        self.up_to(Self { at: self.text.len(), ..self })
    }

    /// The words from here up to a `later` bookmark, as they were typed.
    pub fn up_to(self, later: Self) -> &'a str {
        self.text[self.at..later.at].trim_end_matches(|c| role(c) != Role::Letter)
    }

    /// Takes a word, and returns it in lower case as a number, which compares in one step.
    /// Only the first 15 bytes count, and bytes that are no letters may change.
    #[inline(always)]
    pub fn next_packed(&mut self) -> u128 {
        let lower_case = self.window() | in_every_byte(0x20);
        lower_case & FIRST_BYTES[self.skip_word().min(15)]
    }

    /// Moves to the word after this one, and returns this one's length.
    #[inline(always)]
    fn skip_word(&mut self) -> usize {
        let start = self.at;
        // Letters have `01` as their top bits. Counting those in one step is much quicker than
        // the loop, whose end the processor cannot foresee.
        let others = (self.window() & in_every_byte(0xC0)) ^ in_every_byte(0x40);
        self.at += others.trailing_zeros() as usize / 8;
        while let Some((Role::Letter, length)) = self.peek() {
            self.at += length;
        }
        let length = self.at - start;
        self.skip_gap();
        length
    }

    #[inline(always)]
    fn skip_gap(&mut self) {
        self.at_separator = false;
        while let Some((role @ (Role::Space | Role::Separator), length)) = self.peek() {
            self.at_separator |= role == Role::Separator;
            self.at += length;
        }
    }

    /// The next character's role, and its length in bytes.
    #[inline(always)]
    fn peek(&self) -> Option<(Role, usize)> {
        match ASCII_ROLES.get(usize::from(*self.text.as_bytes().get(self.at)?)) {
            Some(&role) => Some((role, 1)),
            None => self.text[self.at..].chars().next().map(|c| (role(c), c.len_utf8())),
        }
    }

    /// The next 16 bytes as a number, the first byte lowest. Past the end they are 0.
    #[inline(always)]
    fn window(&self) -> u128 {
        let (text, rest) = (self.text.as_bytes(), &self.text.as_bytes()[self.at..]);
        match (rest.first_chunk(), text.last_chunk()) {
            (Some(&next), _) => u128::from_le_bytes(next),
            (_, Some(&last)) => {
                u128::from_le_bytes(last).unbounded_shr(8 * (16 - rest.len() as u32))
            }
            _ => rest.iter().rfold(0, |window, &byte| window << 8 | u128::from(byte)),
        }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let rest = &self.text[self.at..];
        (!rest.is_empty()).then(|| &rest[..self.skip_word()])
    }
}

const fn in_every_byte(byte: u8) -> u128 {
    u128::from_le_bytes([byte; 16])
}
