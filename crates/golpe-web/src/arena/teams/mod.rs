//! The team builder.

mod creatures;
mod list;
mod member;
mod overview;
pub(super) mod routes;

use golpe_app::arena::kept_teams::KeptTeam;
use golpe_app::failure::Result;
use golpe_app::store::Store;
use golpe_app::words::{Words, t};
use golpe_battle::{Pack, Set, Stat};
use maud::{Markup, html};

use super::{Gallery, tabs};
use crate::page::Page;
use crate::page::parts::hidden;

const HERE: &str = "/battles/teams";

fn address(id: i64) -> String {
    format!("{HERE}/{id}")
}

/// A team with all that its pages need.
struct Opened {
    team: KeptTeam,
    pack: Pack,
    gallery: Gallery,
    sets: Vec<Set>,
}

impl Opened {
    fn load(store: &Store, id: i64) -> Result<Self> {
        let team = store.team(id)?;
        let pack = team.open_pack(store)?;
        let gallery = super::routes::gallery(store, &team.pack)?;
        Ok(Self { sets: team.sets(&pack)?, team, pack, gallery })
    }

    fn address(&self) -> String {
        address(self.team.id)
    }

    fn member_address(&self, slot: usize) -> String {
        format!("{}/members/{slot}", self.address())
    }

    /// The field by which an edit is known to be of the team as it is now.
    fn revision(&self) -> Markup {
        hidden(&[("revision", &self.team.revision.to_string())])
    }

    /// A page under the team's own, with the way back.
    fn subpage(&self, page: &Page, title: &str, content: Markup) -> Markup {
        page.around(title, html! {
            (tabs(page, HERE, &self.team.pack))
            .spread { h1.wraps { (title) } a href=(self.address()) { (t!(page.words, "team-back")) } }
            (content)
        })
    }
}

fn stat_name(w: Words, stat: Stat) -> String {
    t!(w, format!("stat-{}", stat.code()))
}

/// Figures in the order of [`Stat::SIX`], without those that the rules lack.
fn stats(w: Words, figures: [u32; 6]) -> Markup {
    html! {
        dl.stats {
            @for (stat, figure) in Stat::SIX.into_iter().zip(figures).filter(|&(_, figure)| figure > 0) {
                div { dt { (stat_name(w, stat)) } dd { (figure) } }
            }
        }
    }
}
