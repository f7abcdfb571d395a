use golpe_battle::Name;

use super::*;

fn ability(words: Words, effect: &str) -> String {
    words.effect(&golpe_packs::gen9_full(), &Ability::new("Knack").with_effect(effect).unwrap())
}

/// Each row's name, cell and description.
fn described(words: Words, pack: &Pack) -> Vec<[String; 3]> {
    fn entry(words: Words, pack: &Pack, name: &Name, row: &impl Row) -> [String; 3] {
        [name.to_string(), row.cell().to_owned(), words.effect(pack, row)]
    }
    let moves = pack.moves().iter().map(|row| entry(words, pack, row.name(), row));
    let abilities = pack.abilities().iter().map(|row| entry(words, pack, row.name(), row));
    let items = pack.items().iter().map(|row| entry(words, pack, row.name(), row));
    let conditions = pack.conditions().iter().map(|row| entry(words, pack, row.name(), row));
    moves.chain(abilities).chain(items).chain(conditions).collect()
}

#[test]
fn every_phrase_is_worded_in_both_languages() {
    // These only say who is meant, or hold other phrases together.
    let is_structure = |phrase: &(&str, &str)| {
        matches!(phrase, ("who" | "where" | "steps", _) | ("test", "Not" | "Brackets"))
    };
    let pack = golpe_packs::gen9();
    for words in Words::ALL {
        let teller = Teller::new(words, &pack, &Ability::new("Knack"));
        let holes = ["a", "b", "c", "d", "e", "before", "other", "others"].into_iter();
        let forms = ["a_times", "b_times", "b_change", "a_stages", "b_stages", "a_all", "a_bare"];
        let holes = holes.chain(forms).chain(["b_grouped"]);
        let holes: Vec<_> = holes.map(|name| (name, name.to_owned())).collect();
        for (table, code) in
            EffectTree::all_phrases().into_iter().filter(|phrase| !is_structure(phrase))
        {
            let key = phrases::key(table, code);
            assert!(teller.has_text(&key), "{key} is missing from {}/effects.ftl", words.code());
            let said = teller.say(&key, &holes);

            let passes_denial_on = matches!(code, "Move" | "Creature" | "Compare" | "Hp");
            if table.starts_with("test") && !passes_denial_on {
                let denial = Some(format!("{key}-not")).filter(|denial| teller.has_text(denial));
                let denier = Teller { is_denied: true, ..teller };
                assert_ne!(denier.say(denial.as_ref().unwrap_or(&key), &holes), said, "{key}");
            }
        }
    }
}

#[test]
fn every_bundled_effect_is_told_with_no_code_left() {
    let raw = ["phrase-", "_", "{", "$", "<", ">", "=", "4096", "“", "  ", " ,", ",,", ",.", " ."];
    let english = [" the ", " if ", " and ", " is ", " move", " user", " target", " or "];
    for pack in [golpe_packs::gen9(), golpe_packs::gen9_full()] {
        for words in Words::ALL {
            for [name, cell, text] in described(words, &pack) {
                let foreign = if words == Words::Es { &english[..] } else { &[] };
                let text_has = |piece: &&str| text.replace(" mover", "").contains(piece);
                assert!(!raw.iter().chain(foreign).any(text_has), "{name}: {text}");
                assert!(text.chars().all(|letter| letter < '\u{3000}'), "{name}: {text}");
                let is_bookkeeping =
                    ["", "never fails", "keeps its type", "not passed on"].contains(&&*cell);
                assert_eq!(text.is_empty(), is_bookkeeping, "{name}: {cell}");
            }
        }
    }
}

#[test]
fn an_effect_reads_as_sentences() {
    for (effect, english, spanish) in [
        (
            "when hit order -2 if touched: attacker loses 1/8; breakable",
            "When hit by a contact move, the attacker loses 1/8 of its HP.",
            "Al recibir un golpe de contacto, el atacante pierde 1/8 de sus PS.",
        ),
        (
            "power x5325/4096 if move is Fire or Water",
            "The power of the holder's moves is ×1.3 if the move is Fire or Water type.",
            "La potencia de los movimientos del portador se multiplica por 1,3 si el movimiento \
             es de tipo Fuego o Agua.",
        ),
        (
            "speed x2 if not (hp > 1/2 or has Taunt) and not is hidden",
            "The holder's Speed is ×2 if it has at most 1/2 of its HP and it is not affected by \
             Taunt.",
            "La Velocidad del portador se multiplica por 2 si tiene como mucho 1/2 de sus PS y no \
             está bajo los efectos de Mofa.",
        ),
    ] {
        assert_eq!(Words::ALL.map(|words| ability(words, effect)), [english, spanish]);
    }
}

#[test]
fn a_name_stays_text() {
    let text = ability(Words::En, "on entry: start \"{ $a }\u{1b}\u{10ff00}\"");
    assert!(text.ends_with("{ $a }␛\u{fffd}."), "{text}");
}
