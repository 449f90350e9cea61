//! Guessing the word that a slip was meant to be.

/// The known word that is fewest edits away, if that is few for its length.
pub fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let most = word.chars().count().div_ceil(3).min(2);
    let near = known.iter().map(|&known| (edits(word, known), known));
    near.filter(|&(edits, known)| edits <= most && edits < known.len())
        .min_by_key(|pair| pair.0)
        .map(|pair| pair.1)
}

/// How many letters must be put in, taken out or changed.
fn edits(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.chars().count()).collect();
    for a in from.chars() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (index, b) in to.chars().enumerate() {
            let best = (diagonal + usize::from(a != b)).min(row[index] + 1).min(row[index + 1] + 1);
            diagonal = std::mem::replace(&mut row[index + 1], best);
        }
    }
    row[row.len() - 1]
}
