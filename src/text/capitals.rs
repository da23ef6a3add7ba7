//! Capitals. The standard library knows all their rules, such as SS for ß, but those of Turkish and Greek.

/// Greek capitals lose their accents, and the x of a size such as 5x5 stays small.
pub fn capitals(text: &str) -> String {
    let chars: Vec<_> = text.chars().collect();
    let mut capitals = String::with_capacity(text.len());
    for (index, &char) in chars.iter().enumerate() {
        let [before, after] =
            [index.wrapping_sub(1), index + 1].map(|at| chars.get(at).copied().unwrap_or(' '));
        match (before, char) {
            (_, 'x') if before.is_ascii_digit() && after.is_ascii_digit() => capitals.push(char),
            // This accent tells the word for "or" from the article.
            (_, 'ή' | 'Ή') if !before.is_alphabetic() && !after.is_alphabetic() => capitals.push('Ή'),
            // The accent kept two vowels apart, and now two dots must.
            ('ά' | 'έ' | 'ό' | 'ύ', 'ι') | (_, 'ΐ') => capitals.push('Ϊ'),
            ('ά' | 'έ' | 'ό', 'υ') | (_, 'ΰ') => capitals.push('Ϋ'),
            _ => capitals.extend(char.to_uppercase().map(without_greek_accent)),
        }
    }
    capitals
}

/// Turkish has an I with a dot and one without.
pub fn turkish_capitals(text: &str) -> String {
    capitals(&text.replace('i', "İ"))
}

fn without_greek_accent(capital: char) -> char {
    match capital {
        'Ά' => 'Α',
        'Έ' => 'Ε',
        'Ή' => 'Η',
        'Ί' => 'Ι',
        'Ό' => 'Ο',
        'Ύ' => 'Υ',
        'Ώ' => 'Ω',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capitals_follow_the_rules_of_each_language() {
        for (small, large) in [
            ("Next box: 7x7", "NEXT BOX: 7x7"),
            ("Größe", "GRÖSSE"),
            ("déjà, żółć, їжак", "DÉJÀ, ŻÓŁĆ, ЇЖАК"),
            ("Έξοδος ή νέος γύρος, σε αρχή", "ΕΞΟΔΟΣ Ή ΝΕΟΣ ΓΥΡΟΣ, ΣΕ ΑΡΧΗ"),
            ("Μάιος, Μαΐου, ρολόι, άυλος, είναι", "ΜΑΪΟΣ, ΜΑΪΟΥ, ΡΟΛΟΪ, ΑΫΛΟΣ, ΕΙΝΑΙ"),
        ] {
            assert_eq!([capitals(small), capitals(large)], [large; 2]);
        }
        assert_eq!(turkish_capitals("İpucu: kilitli ızgara"), "İPUCU: KİLİTLİ IZGARA");
    }
}
