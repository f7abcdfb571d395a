//! The few things in a report that a designer should look at first.

use std::collections::HashMap;

use golpe_battle::{Category, Pack};

use crate::{Novelty, Report, Standing};

/// The most findings of one kind.
const FEW: usize = 2;
/// A move is always picked only if at least this many could have passed it over.
const ENOUGH_LEARNERS: usize = 3;

/// Something to look at. No creature with a [`Caveat`](crate::Caveat) is the subject of one about results.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant says what its field holds")]
pub enum Finding<'r> {
    /// These have no attack that is simulated, and so fight with Struggle.
    #[non_exhaustive]
    Struggling { standings: Vec<&'r Standing> },
    /// These are the most novel of the creatures that the base pack lacks.
    #[non_exhaustive]
    Newcomers { standings: Vec<&'r Standing> },
    /// The base pack lacks these types, and none of its own resists them.
    #[non_exhaustive]
    UnresistedTypes { names: Vec<String> },
    /// No opponent beats it.
    #[non_exhaustive]
    Uncountered { standing: &'r Standing },
    /// It is far stronger or weaker than its stat total predicts.
    #[non_exhaustive]
    Outlier { standing: &'r Standing },
    /// Another of the same types and a like stat total outclasses it.
    #[non_exhaustive]
    Outclassed { standing: &'r Standing },
    /// These cannot learn an attack of their own type.
    #[non_exhaustive]
    NoOwnAttack { standings: Vec<&'r Standing> },
    /// Nobody learns these moves. With a base pack, they are those that it lacks.
    #[non_exhaustive]
    Unlearnt { names: Vec<String> },
}

/// What becomes of a pack's moves, by name.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveUse {
    /// Attacks in the moveset of every entrant that had them to choose among more than it could keep.
    pub always: Vec<String>,
    /// Simulated attacks that entrants can learn, and that none has in its moveset.
    pub never: Vec<String>,
    /// Moves that no species of the pack can learn. Those that a base pack lacks come first.
    pub unlearnt: Vec<String>,
}

impl Report {
    /// The findings about the creatures in focus, the most telling first.
    pub fn findings(&self) -> Vec<Finding<'_>> {
        let base = self.roster().options.base.as_ref();
        let trusted = || self.standings().iter().filter(|it| self.entrant(it).caveats().is_empty());
        let novelty = |it: &Standing| self.entrant(it).novelty();
        let newest = self.standings().first().map(novelty).filter(|&it| it <= Novelty::New);
        let newcomers: Vec<_> =
            self.standings().iter().filter(|it| Some(novelty(it)) == newest).collect();
        let unresisted =
            base.map(|base| unresisted_types(&self.roster().pack, base)).unwrap_or_default();

        let surprise = |it: &Standing| it.win_rate - it.predicted;
        let mut outliers: Vec<_> = trusted()
            .filter(|it| it.is_outlier && !self.entrant(it).creature().moves().is_empty())
            .collect();
        outliers.sort_by(|a, b| {
            novelty(a).cmp(&novelty(b)).then(surprise(b).abs().total_cmp(&surprise(a).abs()))
        });
        let far = |sign: f64| {
            outliers
                .iter()
                .filter(move |it| sign * surprise(it) > 0.0)
                .take(FEW)
                .map(|it| Finding::Outlier { standing: it })
        };
        let is_replaced = |it: &&Standing| {
            it.outclassed_by.is_some_and(|by| self.entrants()[by].is_peer_of(self.entrant(it)))
        };
        let unarmed: Vec<_> =
            self.standings().iter().filter(|it| !self.entrant(it).has_own_attack()).collect();
        let mut unlearnt = self.move_use().unlearnt;
        unlearnt.retain(|name| base.is_none_or(|base| base.get_move(name).is_none()));

        let is_unarmed =
            |standing: &&Standing| self.entrant(standing).creature().moves().is_empty();
        let struggling: Vec<_> = self.field().iter().filter(is_unarmed).collect();

        let mut findings = Vec::new();
        findings.extend(
            (10 * struggling.len() > self.field().len())
                .then_some(Finding::Struggling { standings: struggling }),
        );
        findings
            .extend((!newcomers.is_empty()).then_some(Finding::Newcomers { standings: newcomers }));
        findings.extend(
            (!unresisted.is_empty()).then_some(Finding::UnresistedTypes { names: unresisted }),
        );
        findings.extend(
            trusted()
                .filter(|it| it.is_uncountered && it.win_rate > 0.5)
                .take(FEW)
                .map(|standing| Finding::Uncountered { standing }),
        );
        findings.extend(far(1.0).chain(far(-1.0)));
        findings.extend(
            trusted()
                .filter(is_replaced)
                .take(FEW)
                .map(|standing| Finding::Outclassed { standing }),
        );
        findings
            .extend((!unarmed.is_empty()).then_some(Finding::NoOwnAttack { standings: unarmed }));
        findings.extend((!unlearnt.is_empty()).then_some(Finding::Unlearnt { names: unlearnt }));
        findings
    }

    /// Which moves are always picked, never picked, or never learnt.
    pub fn move_use(&self) -> MoveUse {
        let (pack, base) = (&self.roster().pack, self.roster().options.base.as_ref());
        // For each move: the species that learn it, the entrants that could pass it over, and those that keep it.
        let mut counts: HashMap<&str, [usize; 4]> = HashMap::new();
        for name in pack.species().iter().flat_map(|it| it.learnset().chain(it.moveset())) {
            counts.entry(name).or_default()[0] += 1;
        }
        for creature in self.entrants().iter().map(|it| it.creature()) {
            let had_choice = creature.species().learnset().len() > creature.moves().len();
            for name in creature.species().learnset() {
                let is_kept = creature.moves().iter().any(|it| it.name().as_str() == name);
                let [_, offered, chosen, passed] = counts.entry(name).or_default();
                (*offered, *chosen, *passed) = (
                    *offered + 1,
                    *chosen + usize::from(is_kept && had_choice),
                    *passed + usize::from(!is_kept),
                );
            }
        }
        let mut found = MoveUse::default();
        // Struggle is a rule, which packs often list among their moves.
        for listed in
            pack.moves().iter().filter(|it| golpe_text::key(it.name().as_str()) != "struggle")
        {
            let is_attack = listed.is_supported() && listed.category() != Category::Status;
            match counts.get(listed.name().as_str()).copied().unwrap_or_default() {
                [0, ..] => &mut found.unlearnt,
                [_, _, chosen, 0] if is_attack && chosen >= ENOUGH_LEARNERS => &mut found.always,
                [_, offered, _, passed] if is_attack && offered > 0 && passed == offered => {
                    &mut found.never
                }
                _ => continue,
            }
            .push(listed.name().to_string());
        }
        found.unlearnt.sort_by_key(|name| base.is_some_and(|base| base.get_move(name).is_some()));
        found
    }
}

fn unresisted_types(pack: &Pack, base: &Pack) -> Vec<String> {
    let names = pack.types().iter().filter(|it| !it.is_pseudo()).map(|it| it.name().to_string());
    let (stock, new): (Vec<_>, Vec<_>) = names.partition(|name| base.get_type(name).is_some());
    let is_unresisted = |name: &String| {
        stock.iter().all(|it| pack.effectiveness(name, &[it]).is_ok_and(|times| times >= 1.0))
    };
    new.into_iter().filter(is_unresisted).collect()
}
