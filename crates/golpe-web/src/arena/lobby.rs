use golpe_app::arena::battles::{BotName, Saved};
use golpe_app::codes::{code, result_code};
use golpe_app::failure::Failure;
use golpe_app::packs;
use golpe_app::words::{Words, t};
use golpe_battle::{Rules, Set, Side, Trainer};
use maud::{Markup, html};

use super::{PackChoice, address, tabs};
use crate::page::form::Fields;
use crate::page::listing::Listing;
use crate::page::parts::{art, escaped, post};
use crate::page::{Page, parts, portrait};

pub(crate) struct Lobby {
    pub choice: PackChoice,
    /// The id and the name of each team that is kept for the chosen pack.
    pub teams: Vec<(i64, String)>,
    pub battles: Listing<Saved>,
    pub removed: Listing<Saved>,
}

impl Lobby {
    /// Its own address, to which a field can be added.
    pub(crate) fn address(&self) -> String {
        format!("/battles?pack={}&", escaped(&self.choice.gallery.pack))
    }
}

/// Why a battle did not start.
pub(crate) struct Refusal<'a> {
    pub failure: &'a Failure,
    /// A bundled pack that has the creatures which the chosen one lacks.
    pub other_pack: Option<&'static str>,
}

pub(crate) fn page(
    page: &Page,
    lobby: &Lobby,
    fields: &Fields,
    refusal: Option<&Refusal>,
) -> Markup {
    let w = page.words;
    let quick = |key: &str, form: &[(&str, &str)], pictures: Markup| {
        html! {
            section.card.door {
                .lineup aria-hidden="true" { (pictures) }
                (post("/battles", form, html! { button.primary.large { (t!(w, format!("quick-{key}"))) } }))
                p { (t!(w, format!("quick-{key}-about"))) }
            }
        }
    };
    let drawn = |creatures: [(&str, [&str; 2]); 3]| {
        html! { @for (name, types) in creatures { (portrait::draw(name, &types.map(String::from))) } }
    };
    let three =
        [("Zap", ["Electric", "Flying"]), ("Boo", ["Ghost", "Fire"]), ("Ice", ["Ice", "Dragon"])];
    let six =
        [("Tor", ["Steel", "Fairy"]), ("Ola", ["Water", "Ground"]), ("Ivy", ["Grass", "Dark"])];
    page.around(&t!(w, "arena"), html! {
        (tabs(page, "/battles", &lobby.choice.gallery.pack))
        h1.unseen { (t!(w, "arena")) }
        @if refusal.is_none() {
            .cards {
                (quick("classic", &[("pack", "classic")], html! { @for name in ["fuecoco", "mudkip", "rowlet"] { (art(name, "")) } }))
                (quick("gen9", &[("pack", "gen9"), ("rules", "full")], drawn(three)))
                (quick("six", &[("pack", "gen9"), ("rules", "full"), ("size", "6")], drawn(six)))
            }
        }
        (own_battle(w, lobby, fields, refusal))
        section.card id=(lobby.battles.name) {
            h2 { (t!(w, "your-battles")) }
            @if lobby.battles.is_empty() { (parts::empty("mudkip", &t!(w, "no-battles"))) }
            (lobby.battles.list(w, &lobby.address(), |saved| entry(w, saved, false)))
        }
        @if !lobby.removed.is_empty() {
            section.card id=(lobby.removed.name) {
                h2 { (t!(w, "removed-battles")) }
                (lobby.removed.list(w, &lobby.address(), |saved| entry(w, saved, true)))
            }
        }
    })
}

fn refused(w: Words, refusal: &Refusal) -> Markup {
    html! {
        @if let Some(name) = refusal.other_pack {
            .notice.good.spread {
                p { (t!(w, "other-pack", name = name)) }
                button.primary name="other_pack" value=(name) { (t!(w, "other-pack-start", name = name)) }
            }
        }
        (parts::failure(w, refusal.failure))
    }
}

fn own_battle(w: Words, lobby: &Lobby, fields: &Fields, refusal: Option<&Refusal>) -> Markup {
    let choice = &lobby.choice;
    let kept = || {
        let listed = lobby.teams.iter().map(|(id, name)| (id.to_string(), name.clone()));
        [(String::new(), "–".to_owned())].into_iter().chain(listed)
    };
    let species = choice.species(w);
    let is_classic = choice.pack.rules() == Rules::Classic;
    let example = choice.pack.species().first().map(|species| {
        let mut moves = species.learnset().flat_map(|name| choice.pack.find_move(name));
        let known = moves.find(|learnt| learnt.is_supported()).map(|learnt| w.name(learnt.name()));
        format!("{}\n- {}", w.name(species.name()), known.unwrap_or_default())
    });
    let bots = BotName::ALL.map(|bot| (code(bot), t!(w, format!("bot-{}", code(bot)))));
    let rules = ["full", "core"].map(|rules| (rules.to_owned(), t!(w, format!("play-{rules}"))));
    let has_samples = packs::bundled_full(&choice.gallery.pack).is_some();
    let usual_size = if has_samples { "6" } else { "3" };
    let trainers = || {
        let listed = choice
            .pack
            .trainers()
            .iter()
            .map(|row| (row.name().to_string(), trainer_label(w, row)));
        [(String::new(), "–".to_owned())].into_iter().chain(listed)
    };
    html! {
        form #own .card.stack method="post" action="/battles" {
            .spread { h2 { (t!(w, "custom-battle")) } (choice.picker(w, "/battles", "#own")) }
            @if let Some(refusal) = refusal { (refused(w, refusal)) }
            input type="hidden" name="pack" value=(choice.gallery.pack);
            .cards {
                @for (side, key) in [("a", "your-team"), ("b", "foe-team")] {
                    fieldset.stack {
                        legend { (t!(w, key)) }
                        @if !choice.pack.trainers().is_empty() { (fields.select(&format!("{side}_trainer"), &t!(w, "team-trainer"), "", trainers())) }
                        @if !lobby.teams.is_empty() { (fields.select(&format!("{side}_kept"), &t!(w, "team-kept"), "", kept())) }
                        .fields { @for number in 1..=6 { (fields.pick(&format!("{side}{number}"), &t!(w, "team-member", number = number), &species)) } }
                        (fields.textarea(side, &t!(w, "team-paste"), example.as_deref().unwrap_or_default()))
                    }
                }
            }
            (species.suggestions())
            p.dim { (t!(w, "team-random")) " " a href={ "/battles/teams?pack=" (escaped(&choice.gallery.pack)) } { (t!(w, "team-build")) } }
            .fields.wide {
                @if let Some(usual_rules) = choice.usual_rules() { (fields.select("rules", &t!(w, "rules"), usual_rules, rules)) }
                (fields.select("bot", &t!(w, "bot"), "greedy", bots))
                (fields.select("size", &t!(w, "team-size"), usual_size, (1..=6).map(|size| (size.to_string(), size.to_string()))))
            }
            (fields.checkbox("secrets", &t!(w, "play-with-secrets")))
            (fields.checkbox("any_move", &t!(w, "any-move")))
            @if !is_classic { (fields.checkbox("drop_unsupported", &t!(w, "drop-unsupported"))) }
            div { button.primary { (t!(w, "start-battle")) } }
        }
    }
}

/// A trainer with its team, by which its versions are told apart.
fn trainer_label(w: Words, trainer: &Trainer) -> String {
    let member = |set: &Set| format!("{} {}", set.species(), set.level());
    let team: Vec<_> = trainer.sets().iter().map(member).collect();
    format!(
        "{}: {}",
        trainer.title().map_or_else(|| w.name(trainer.name()), str::to_owned),
        team.join(", ")
    )
}

fn entry(w: Words, saved: &Saved, is_removed: bool) -> Markup {
    let view = saved.game.hindsight();
    let [a, b] = Side::BOTH.map(|side| super::roll_call(w, &view, side));
    let result = view.outcome().map(result_code);
    let title = t!(w, "versus", a = a, b = b);
    let address = address(saved.id);
    html! {
        li.roomy {
            span {
                (title)
                small.dim {
                    @if let Some(result) = result { b class={ "tag " (result) } { (t!(w, format!("outcome-{result}"))) } " " }
                    (view.team(Side::A).pack().name()) " · " (super::rules(w, view.team(Side::A).pack())) " · " (t!(w, "turn", number = view.turn()))
                }
            }
            @if is_removed {
                (parts::restore_or_delete(w, &address, &title, &t!(w, "delete-about")))
            } @else {
                .row {
                    @if result.is_some() {
                        a.button href={ (address) "/replay/0" } { (t!(w, "replay")) }
                    } @else {
                        a.button href=(address) { (t!(w, "resume")) }
                    }
                    (post(&format!("{address}/remove"), &[], html! { button.quiet { (t!(w, "remove")) } }))
                }
            }
        }
    }
}
