//! No input may make a parser panic, and what a parser accepts must survive being played and written back.

#![no_main]

mod imports;
mod parsers;

use std::sync::LazyLock;

static PARSER: LazyLock<String> =
    LazyLock::new(|| std::env::var("PARSER").expect("`run` names one"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    match PARSER.as_str() {
        "notation" => parsers::notation(&text),
        "pastes" => parsers::paste(&text),
        "effects" => parsers::effect(&text),
        "pbs" => parsers::pack(
            &[
                "types.txt",
                "moves.txt",
                "pokemon.txt",
                "tm.txt",
                "pokemon_forms.txt",
                "abilities.txt",
                "items.txt",
                "trainers.txt",
                "encounters.txt",
                "golpe-effects.csv",
            ],
            bytes,
        ),
        "tables" => parsers::pack(
            &[
                "types.csv",
                "moves.csv",
                "creatures.csv",
                "pack.toml",
                "abilities.csv",
                "items.csv",
                "conditions.csv",
                "trainers.csv",
                "encounters.csv",
            ],
            bytes,
        ),
        "histories" => parsers::history(&text),
        "imports" => imports::import(bytes),
        other => panic!("there is no parser `{other}`"),
    }
});
