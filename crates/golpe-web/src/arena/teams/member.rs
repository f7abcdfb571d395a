//! The form for one member of a team, in which every choice says what it does.

use golpe_app::arena::words::battle;
use golpe_app::arena::{catalogue, kept_teams};
use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::words::{Words, t};
use golpe_battle::{Creature, Name, Pack, Rules, Set, Species, Stat, Type};
use maud::{Markup, html};

use super::{Opened, stat_name, stats};
use crate::arena::{type_chip, type_chips};
use crate::page::form::Fields;
use crate::page::{Page, parts};

/// With a move's name after it, the name of its checkbox.
const MOVE: &str = "move:";

/// A member as it is saved.
pub(super) struct Member<'a> {
    opened: &'a Opened,
    slot: usize,
    set: &'a Set,
    species: &'a Species,
    creature: Creature,
}

/// One entry of a described list.
struct Choice<'a> {
    name: &'a Name,
    facts: Markup,
    description: String,
}

fn spread_field(kind: &str, stat: Stat) -> String {
    format!("{kind}_{}", stat.code())
}

impl<'a> Member<'a> {
    pub(super) fn of(opened: &'a Opened, slot: usize) -> Result<Self> {
        let set = opened.sets.get(slot).ok_or(AppFault::NotFound)?;
        let creature =
            kept_teams::checked(&opened.pack, std::slice::from_ref(set))?.members()[0].clone();
        Ok(Self { opened, slot, set, species: opened.pack.find_species(set.species())?, creature })
    }

    fn pack(&self) -> &'a Pack {
        &self.opened.pack
    }

    /// The form as the saved member fills it in.
    pub(super) fn fields(&self) -> Fields {
        let Self { set, creature, .. } = self;
        let mut fields = Fields::default();
        for known in creature.moves() {
            fields.set(&format!("{MOVE}{}", known.name()), "on");
        }
        fields.set_optional("ability", creature.ability().map(|ability| ability.name()));
        fields.set_optional("item", creature.item().map(|item| item.name()));
        fields.set_optional("tera_type", set.tera_type().and(creature.tera_type()));
        fields.set("level", set.level().to_string());
        let written = set.nature().map(golpe_text::key);
        let is_written = |name: &Name| {
            Words::ALL.iter().any(|w| Some(golpe_text::key(&w.name(name))) == written)
        };
        fields.set_optional("nature", Set::natures().map(|(name, _)| name).find(is_written));
        for (kind, values) in [("ev", set.evs()), ("iv", set.ivs())] {
            for (stat, value) in Stat::SIX.into_iter().zip(values) {
                fields.set(&spread_field(kind, stat), value.to_string());
            }
        }
        fields
    }

    /// The set that a form asks for. The moves that it keeps stay in their order.
    pub(super) fn read(&self, fields: &Fields) -> Result<Set> {
        let usual = Set::new(self.set.species());
        let mut moves: Vec<_> = fields.named_after(MOVE).collect();
        if moves.is_empty() && !self.creature.moves().is_empty() {
            return Err(AppFault::NoMoves.into());
        }
        let known = self.creature.moves();
        moves.sort_by_key(|&name| {
            known.iter().position(|it| it.name().as_str() == name).unwrap_or(known.len())
        });
        let spread = |kind: &str, mut values: [u32; 6]| -> Result<[u32; 6]> {
            for (value, stat) in values.iter_mut().zip(Stat::SIX) {
                *value = fields.number(&spread_field(kind, stat), *value)?;
            }
            Ok(values)
        };
        let mut set = Set::new(self.set.species())
            .with_moves(moves)
            .with_level(fields.number("level", usual.level())?)
            .with_evs(spread("ev", usual.evs())?)
            .with_ivs(spread("iv", usual.ivs())?);
        type Setter = fn(Set, String) -> Set;
        let parts: [(&str, Setter); 4] = [
            ("ability", Set::with_ability),
            ("item", Set::with_item),
            ("tera_type", Set::with_tera_type),
            ("nature", Set::with_nature),
        ];
        for (name, with) in parts.into_iter().filter(|(name, _)| fields.has(name)) {
            set = with(set, fields.get(name).to_owned());
        }
        Ok(self.set.gender().into_iter().fold(set, Set::with_gender))
    }

    pub(super) fn page(&self, page: &Page, fields: &Fields, failure: Option<&Failure>) -> Markup {
        let w = page.words;
        let address = self.opened.member_address(self.slot);
        let is_classic = self.pack().rules() == Rules::Classic;
        let figures = Stat::SIX.map(|stat| match stat {
            Stat::Hp => self.creature.max_hp(),
            _ if is_classic => 0,
            _ => self.creature.stat(stat),
        });
        let form = html! {
            form.stack method="post" action=(address) {
                @if let Some(failure) = failure { (parts::failure(w, failure)) }
                (self.opened.revision())
                section.card.portrayed {
                    span aria-hidden="true" { (self.opened.gallery.picture(self.creature.species())) }
                    .stack {
                        .chips { (type_chips(w, self.pack(), self.creature.species())) small.dim { (t!(w, "member-stats")) } }
                        (stats(w, figures))
                    }
                }
                .cards.halves {
                    (self.moves(w, fields, if is_classic { "member-moves" } else { "member-moves-four" }))
                    @if self.pack().is_full() { (self.items(w, fields)) (self.abilities(w, fields)) }
                    @if !is_classic { (self.training(w, fields)) }
                }
                .confirm { button.primary { (t!(w, "member-save")) } }
            }
        };
        self.opened.subpage(&page.at(address), &w.name(self.creature.name()), form)
    }

    fn moves(&self, w: Words, fields: &Fields, title: &str) -> Markup {
        let pack = self.pack();
        let rows = with_own(catalogue::moves(pack, self.species), self.creature.moves());
        let choices = rows.into_iter().map(|row| Choice {
            name: row.name(),
            facts: html! {
                (type_chip(w, pack, row.type_name())) " "
                small.dim { (battle::move_facts(w, pack, row, row.category()).join(" · ")) }
            },
            description: w.effect(pack, row),
        });
        let field = |name: &Name| format!("{MOVE}{name}");
        let input = |name: &Name| html! { input type="checkbox" name=(field(name)) checked[fields.has(&field(name))]; };
        described(
            w,
            &t!(w, title),
            html! {},
            choices.collect(),
            |name| fields.has(&field(name)),
            input,
        )
    }

    fn abilities(&self, w: Words, fields: &Fields) -> Markup {
        let rows =
            with_own(catalogue::abilities(self.pack(), self.species), self.creature.ability());
        let choices = rows
            .into_iter()
            .map(|row| plain_choice(w, row.name(), row.is_supported(), w.effect(self.pack(), row)));
        one_of(w, fields, "ability", html! {}, choices.collect())
    }

    fn items(&self, w: Words, fields: &Fields) -> Markup {
        let rows = with_own(catalogue::items(self.pack()), self.creature.item());
        let choices = rows
            .into_iter()
            .map(|row| plain_choice(w, row.name(), row.is_supported(), w.effect(self.pack(), row)));
        let none = html! {
            label.check { input type="radio" name="item" value="" checked[!fields.has("item")]; span { b { (t!(w, "member-no-item")) } } }
        };
        one_of(w, fields, "item", none, choices.collect())
    }

    fn training(&self, w: Words, fields: &Fields) -> Markup {
        let natures = Set::natures().map(|(name, changes)| {
            let effect = changes.map_or_else(
                || t!(w, "member-neutral"),
                |[up, down]| format!("+{}, −{}", stat_name(w, up), stat_name(w, down)),
            );
            (name.to_string(), format!("{} ({effect})", w.name(&name)))
        });
        let natures = [(String::new(), "–".to_owned())].into_iter().chain(natures);
        let types =
            self.pack().types().iter().map(Type::name).map(|name| (name.to_string(), w.name(name)));
        let types = [(String::new(), t!(w, "member-own-tera"))].into_iter().chain(types);
        let number = |name: &str, label: &str, least: u32, most: u32| {
            html! { label { (label) input type="number" name=(name) value=(fields.get(name)) min=(least) max=(most); } }
        };
        html! {
            section.card.stack {
                h2 { (t!(w, "member-training")) }
                p.dim { (t!(w, "member-training-about")) }
                .fields {
                    (number("level", &t!(w, "field-level"), 1, 100))
                    (fields.select("nature", &t!(w, "field-nature"), "", natures))
                    @if self.pack().has_tera() { (fields.select("tera_type", &t!(w, "field-tera-type"), "", types)) }
                }
                @for (kind, key, most) in [("ev", "field-evs", 255), ("iv", "field-ivs", 31)] {
                    fieldset {
                        legend { (t!(w, key)) }
                        .six { @for stat in Stat::SIX { (number(&spread_field(kind, stat), &stat_name(w, stat), 0, most)) } }
                    }
                }
            }
        }
    }
}

/// What is on offer, and whatever else a pasted member already has.
fn with_own<'a, T: PartialEq>(
    mut offered: Vec<&'a T>,
    own: impl IntoIterator<Item = &'a T>,
) -> Vec<&'a T> {
    for row in own {
        if !offered.contains(&row) {
            offered.push(row);
        }
    }
    offered
}

fn plain_choice(w: Words, name: &Name, is_supported: bool, effect: String) -> Choice<'_> {
    let description = match effect {
        _ if !is_supported => t!(w, "member-not-simulated"),
        effect if effect.is_empty() => t!(w, "no-effect"),
        effect => effect,
    };
    Choice { name, facts: html! {}, description }
}

fn one_of(w: Words, fields: &Fields, field: &str, first: Markup, choices: Vec<Choice>) -> Markup {
    let is_chosen = |name: &Name| fields.get(field) == name.as_str();
    let input = |name: &Name| html! { input type="radio" name=(field) value=(name) checked[is_chosen(name)]; };
    described(w, &t!(w, format!("field-{field}")), first, choices, is_chosen, input)
}

/// A list with what is chosen at its top, and the rest by name. A script lets a long one be narrowed.
fn described(
    w: Words,
    title: &str,
    first: Markup,
    mut choices: Vec<Choice>,
    is_chosen: impl Fn(&Name) -> bool,
    input: impl Fn(&Name) -> Markup,
) -> Markup {
    const SHORT: usize = 8;
    choices.sort_by_cached_key(|choice| {
        (!is_chosen(choice.name), golpe_text::key(&w.name(choice.name)))
    });
    html! {
        section.card.stack.described role="group" aria-label=(title) {
            h2 { (title) }
            @if choices.len() > SHORT {
                output.wraps {}
                label hidden { (t!(w, "member-filter")) input type="search" data-narrows; }
            }
            .choices {
                (first)
                @for Choice { name, facts, description } in &choices {
                    label.check { (input(name)) span.wraps { b { (w.name(name)) } " " (facts) small.about { (description) } } }
                }
            }
        }
    }
}
