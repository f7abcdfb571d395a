//! The tables of trainers and encounters.

use golpe_battle::{Pack, Set, Trainer};

use super::table::{Table, list, optional, text, word};
use crate::sheets::{details, encounters, trainers};

/// A row of the table of trainers. Only a team's first row has what belongs to its trainer.
struct Member<'p> {
    trainer: &'p Trainer,
    is_first: bool,
    set: &'p Set,
}

pub(super) fn trainer_table(pack: &Pack) -> String {
    let members = pack.trainers().iter().flat_map(|trainer| {
        trainer.sets().iter().enumerate().map(move |(index, set)| Member {
            trainer,
            is_first: index == 0,
            set,
        })
    });
    let members: Vec<_> = members.collect();
    let spread = |numbers: [u32; 6]| numbers.map(|number| number.to_string()).join("|");
    let mut table = Table::new(&members);
    table.add(trainers::TRAINER, |member| text(member.trainer.name().as_str()));
    table.add(trainers::TITLE, |member| {
        optional(member.trainer.title().filter(|_| member.is_first).map(text))
    });
    table.add(trainers::CREATURE, |member| text(member.set.species()));
    table.add(trainers::LEVEL, |member| member.set.level().to_string());
    table.add(trainers::MOVES, |member| list(&member.set.moves().unwrap_or_default()));
    table.add(trainers::ABILITY, |member| optional(member.set.ability().map(text)));
    table.add(trainers::ITEM, |member| optional(member.set.item().map(text)));
    table.add(trainers::NATURE, |member| optional(member.set.nature().map(text)));
    table.add(trainers::IVS, |member| spread(member.set.ivs()));
    table.add(trainers::EVS, |member| spread(member.set.evs()));
    table.add(details::GENDER, |member| {
        optional(member.set.gender().map(|gender| word(&details::GENDERS, Some(gender))))
    });
    table.add_if_used(trainers::TERA_TYPE.name(), |member| {
        optional(member.set.tera_type().map(text))
    });
    table.add(trainers::BAG, |member| {
        list(if member.is_first { member.trainer.bag() } else { &[] })
    });
    table.into_csv()
}

pub(super) fn encounter_table(pack: &Pack) -> String {
    let mut table = Table::new(pack.encounters());
    table.add(encounters::PLACE, |row| text(row.place()));
    table.add(encounters::MAP, |row| optional(row.map()));
    table.add(encounters::VERSION, |row| row.version().to_string());
    table.add(encounters::METHOD, |row| text(row.method()));
    table.add(trainers::CREATURE, |row| text(row.species()));
    table.add(encounters::MIN_LEVEL, |row| row.levels().start().to_string());
    table.add(encounters::MAX_LEVEL, |row| row.levels().end().to_string());
    table.add(encounters::WEIGHT, |row| row.weight().to_string());
    table.into_csv()
}
