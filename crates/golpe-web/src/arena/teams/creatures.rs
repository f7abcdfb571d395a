//! The search for a creature to add.

use golpe_app::arena::catalogue::{self, Order, Search};
use golpe_app::failure::Result;
use golpe_app::words::{Words, t};
use golpe_battle::{Rules, Species, Stat, Type};
use maud::{Markup, html};

use super::{Opened, stat_name, stats};
use crate::arena::{names, type_chips};
use crate::page::form::Fields;
use crate::page::listing::Listing;
use crate::page::{Page, parts};

const TYPE_FIELDS: [(&str, &str); 2] =
    [("type", "search-type"), ("other_type", "search-other-type")];

fn read(opened: &Opened, fields: &Fields) -> Result<Search> {
    let mut search = Search { text: fields.get("q").trim().to_owned(), ..Search::default() };
    for (name, _) in TYPE_FIELDS.into_iter().filter(|(name, _)| fields.has(name)) {
        search.types.push(opened.pack.find_type(fields.get(name))?.name().to_string());
    }
    for (least, stat) in search.least.iter_mut().zip(Stat::SIX) {
        *least = fields.number(stat.code(), 0)?;
    }
    search.order = match fields.get("order") {
        "total" => Order::Total,
        code => Stat::SIX
            .into_iter()
            .find(|stat| stat.code() == code)
            .map_or(Order::Listed, Order::Stat),
    };
    Ok(search)
}

pub(super) fn page(page: &Page, opened: &Opened, fields: &Fields) -> Result<Markup> {
    let w = page.words;
    let here = format!("{}/creatures", opened.address());
    let results = match read(opened, fields) {
        Ok(search) => results(w, opened, fields, &here, &search.creatures(&opened.pack))?,
        Err(failure) => parts::failure(w, &failure),
    };
    Ok(opened.subpage(
        page,
        &t!(w, "team-add"),
        html! { (form(w, opened, fields, &here)) (results) },
    ))
}

fn form(w: Words, opened: &Opened, fields: &Fields, here: &str) -> Markup {
    let types =
        names(w, "types", opened.pack.types().iter().filter(|it| !it.is_pseudo()).map(Type::name));
    let stats = if opened.pack.rules() == Rules::Classic { &Stat::SIX[..1] } else { &Stat::SIX };
    let orders = [("", "search-listed"), ("total", "search-total")]
        .map(|(code, key)| (code.to_owned(), t!(w, key)));
    let by_stat = stats.iter().map(|&stat| (stat.code().to_owned(), stat_name(w, stat)));
    html! {
        form.card.stack action={ (here) "#found" } role="search" {
            (fields.input("q", &t!(w, "search-text"), "search"))
            .fields {
                @for (name, key) in TYPE_FIELDS { (fields.pick(name, &t!(w, key), &types)) }
                (fields.select("order", &t!(w, "search-order"), "", orders.into_iter().chain(by_stat)))
            }
            (types.suggestions())
            fieldset {
                legend { (t!(w, "search-least")) }
                .six { @for &stat in stats { (fields.input(stat.code(), &stat_name(w, stat), "number")) } }
            }
            div { button.primary { (t!(w, "search-go")) } }
        }
    }
}

fn results(
    w: Words,
    opened: &Opened,
    fields: &Fields,
    here: &str,
    found: &[&Species],
) -> Result<Markup> {
    let listing = Listing::load(fields, "found", |stretch| {
        Ok(found
            .iter()
            .skip(stretch.skipped as usize)
            .take(stretch.most as usize)
            .map(Ok)
            .collect())
    })?;
    Ok(html! {
        form.card.stack id=(listing.name) method="post" action={ (opened.address()) "/members" } {
            h2 { (t!(w, "search-count", count = found.len())) }
            (opened.revision())
            ul.list.found { @for species in &listing.entries { (entry(w, opened, species)) } }
            (listing.links(&fields.address_without(here, listing.name), [t!(w, "search-previous"), t!(w, "search-next")]))
        }
    })
}

fn entry(w: Words, opened: &Opened, species: &Species) -> Markup {
    let name = w.name(species.name());
    let abilities =
        catalogue::abilities(&opened.pack, species).into_iter().map(|it| w.name(it.name()));
    html! {
        li {
            .portrayed {
                span aria-hidden="true" { (opened.gallery.picture(species)) }
                div {
                    b.wraps { (name) }
                    .chips { (type_chips(w, &opened.pack, species)) }
                    small.dim.wraps { (abilities.collect::<Vec<_>>().join(" · ")) }
                }
            }
            (stats(w, catalogue::stats(species)))
            button name="species" value=(species.name()) aria-label=(t!(w, "search-add", name = &name)) { "+" }
        }
    }
}
