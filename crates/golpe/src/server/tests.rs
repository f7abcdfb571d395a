//! The routes, called without a socket.

use axum::body::Body;
use axum::http::{Request, StatusCode};
use golpe_shadow::{Choice, Creature, Fight, Mode, Rival};
use http_body_util::BodyExt;
use tower::ServiceExt;

use super::*;

const HOST: (&str, &str) = ("host", "127.0.0.1:4653");

fn app_with(store: Store) -> Router {
    guarded_router(Arc::new(Computer::new(store, PathBuf::new())), None, None)
}

fn app() -> Router {
    app_with(Store::in_memory().unwrap())
}

#[derive(Debug, PartialEq)]
struct Answer {
    status: StatusCode,
    headers: axum::http::HeaderMap,
    body: String,
}

async fn call(app: &Router, path: &str, form: Option<&str>, headers: &[(&str, &str)]) -> Answer {
    let mut request =
        Request::builder().uri(path).method(if form.is_some() { "POST" } else { "GET" });
    for (name, value) in
        headers.iter().chain(&[("content-type", "application/x-www-form-urlencoded")])
    {
        request = request.header(*name, value.as_bytes());
    }
    let request = request.body(Body::from(form.unwrap_or_default().to_owned())).unwrap();
    let (parts, body) = app.clone().oneshot(request).await.unwrap().into_parts();
    let body = String::from_utf8(body.collect().await.unwrap().to_bytes().to_vec()).unwrap();
    Answer { status: parts.status, headers: parts.headers, body }
}

async fn get(app: &Router, path: &str) -> Answer {
    call(app, path, None, &[HOST]).await
}

/// Posts a form, and gives where it redirects.
async fn post(app: &Router, path: &str, form: &str) -> String {
    let answer = call(app, path, Some(form), &[HOST]).await;
    assert_eq!(answer.status, StatusCode::SEE_OTHER, "{}", answer.body);
    answer.headers["location"].to_str().unwrap().to_owned()
}

#[tokio::test]
async fn two_shadows_with_one_public_history_get_the_same_responses() {
    const CHOICES: [Choice; 4] =
        [Choice::Attack, Choice::Defend, Choice::Guess(Creature::Papalo), Choice::Attack];
    let played = |seed| {
        let mut fight = Fight::deal_as(Creature::Burbo, Mode::Rival(Rival::Normal), seed);
        let dealt = fight.save();
        let events: Vec<_> =
            CHOICES.iter().flat_map(|&choice| fight.play(choice).unwrap().to_vec()).collect();
        fight.play_out(&mut Rival::Hard).unwrap();
        (dealt, events, fight.view().opponent().unwrap().element())
    };
    let first = (0..).map(played).find(|(_, events, _)| events.len() == CHOICES.len()).unwrap();
    let second =
        (0..100_000).map(played).find(|other| other.1 == first.1 && other.2 != first.2).unwrap();

    let mut transcripts = Vec::new();
    for (dealt, ..) in [first, second] {
        let store = Store::in_memory().unwrap();
        store.add_fight("normal", golpe_app::shadow::Occasion::Single, |_| dealt).unwrap();
        let app = app_with(store);
        let mut transcript = Vec::new();
        for (seen, choice) in CHOICES.iter().enumerate() {
            for page in ["/", "/shadow", "/shadow/fights/1", "/shadow/fights/1?from=0&help=true"] {
                transcript.push(get(&app, page).await);
            }
            transcript.push(
                call(
                    &app,
                    "/shadow/fights/1",
                    Some(&format!("seen={seen}&choice={choice}")),
                    &[HOST],
                )
                .await,
            );
        }
        transcript.push(get(&app, "/shadow/fights/1?from=0").await);
        assert!(transcript.iter().all(|answer| answer.status.as_u16() < 400));
        transcripts.push(transcript);
    }
    assert_eq!(transcripts[0], transcripts[1]);
}

#[tokio::test]
async fn a_choice_sent_twice_is_played_once() {
    let app = app();
    for (start, form, choice) in
        [("/shadow/fights", "mode=hard", "attack"), ("/battles", "a1=Mudkip&b1=Mudkip", "Tackle")]
    {
        let game = post(&app, start, form).await;
        let form = format!("seen=0&choice={choice}");
        assert!(post(&app, &game, &form).await.ends_with("?from=0"));
        let once = get(&app, &game).await;
        assert!(post(&app, &game, &form).await.ends_with("?stale=true"));
        assert_eq!(get(&app, &game).await, once);
    }
}

#[tokio::test]
async fn a_foreign_host_and_a_cross_site_write_are_refused() {
    let app = app();
    for host in ["golpe.example", "127.0.0.1.example", "example@localhost", ""] {
        assert_eq!(
            call(&app, "/", None, &[("host", host)]).await.status,
            StatusCode::FORBIDDEN,
            "{host}"
        );
    }
    for (header, status) in [
        (("origin", "http://golpe.example"), 403),
        (("origin", "http://127.0.0.1:9"), 403),
        (("origin", "null"), 403),
        (("sec-fetch-site", "same-site"), 403),
        (("origin", "http://127.0.0.1:4653"), 303),
    ] {
        assert_eq!(
            call(&app, "/shadow/fights", Some("mode=easy"), &[HOST, header]).await.status,
            status,
            "{header:?}"
        );
    }
    assert_eq!(get(&app, "/shadow/fights/2").await.status, StatusCode::NOT_FOUND);
}

#[tokio::test]
async fn every_page_has_the_strict_policy_and_needs_nothing_inline() {
    let app = app();
    let games = [
        post(&app, "/shadow/fights", "mode=riposte").await,
        post(&app, "/battles", "pack=gen9").await,
    ];
    let fixed = [
        "/",
        "/shadow",
        "/battles",
        "/battles/chart?pack=gen9",
        "/battles/damage?pack=gen9",
        "/packs",
        "/nowhere",
    ];
    for page in fixed.into_iter().chain(games.iter().map(String::as_str)) {
        for language in ["en", "es"] {
            let Answer { headers, body, .. } =
                call(&app, page, None, &[HOST, ("accept-language", language)]).await;
            let policy = headers["content-security-policy"].to_str().unwrap();
            assert!(policy.contains("script-src 'self';") && !policy.contains("unsafe"), "{page}");
            assert!(
                body.contains(&format!("<html lang=\"{language}\"")) && !body.contains(" style="),
                "{page}"
            );
        }
    }
}

#[tokio::test]
async fn the_calculator_takes_abilities_items_the_field_and_tera() {
    let page = "/battles/damage?pack=gen9&attacker=Azumarill&move=Liquidation&defender=Mew\
        &attacker_ability=Huge+Power&attacker_item=Life+Orb&attacker_tera=on&attacker_tera_type=Water\
        &weather=Rain&screen_reflect=on";
    let body = call(&app(), page, None, &[HOST]).await.body;
    for said in
        ["Huge Power: ", "Life Orb: ", "Tera Water: ", "Rain: ", "Reflect: ", "Azumarill loses"]
    {
        assert!(body.contains(said), "{said}");
    }
}

#[tokio::test]
async fn the_switch_comes_before_the_browsers_language_and_only_leads_back_home() {
    let app = app();
    let spanish = ("accept-language", "fr, en;q=0.5, es-MX;q=0.8");
    assert!(call(&app, "/", None, &[HOST, spanish]).await.body.contains("lang=\"es\"><head"));
    assert!(
        call(&app, "/", None, &[HOST, spanish, ("cookie", "other=ñ; golpe-lang=en")])
            .await
            .body
            .contains("lang=\"en\"><head")
    );
    for (back, goes_to) in
        [("/shadow", "/shadow"), ("//golpe.example", "/"), ("/\\golpe.example", "/"), ("/%0A", "/")]
    {
        assert_eq!(post(&app, "/settings", &format!("lang=es&back={back}")).await, goes_to);
    }
}

#[tokio::test]
async fn a_malformed_request_gets_a_page() {
    for (path, form, status) in [
        ("/battles/x", None, 400),
        ("/shadow/fights", Some(""), 422),
        ("/settings", None, 405),
        ("/nowhere", None, 404),
    ] {
        let answer = call(&app(), path, form, &[HOST]).await;
        assert!(answer.status == status && answer.body.contains("role=\"alert\""), "{answer:?}");
    }
}

#[tokio::test]
async fn a_battles_warnings_follow_the_language() {
    let app = app();
    let game = post(&app, "/battles", "a=Mudkip+@+Berry").await;
    for (language, warning) in [("en", "not simulated: Item"), ("es", ": Objeto")] {
        assert!(
            call(&app, &game, None, &[HOST, ("accept-language", language)])
                .await
                .body
                .contains(warning)
        );
    }
}

#[tokio::test]
async fn a_refused_team_comes_back_with_its_reason_and_as_text() {
    let answer = call(&app(), "/battles", Some("pack=gen9&a=Mew%0A-+%3Cb%3ESurf"), &[HOST]).await;
    assert_eq!(answer.status, StatusCode::UNPROCESSABLE_ENTITY);
    assert!(answer.body.contains("Your team, line 2: there is no move <code>&lt;b&gt;Surf</code>"));
    assert!(answer.body.contains("Mew\n- &lt;b&gt;Surf</textarea>"));
}

#[tokio::test]
async fn a_refused_team_comes_back_with_every_fault() {
    let form = "pack=gen9&a=Mew%0A-+Serf%0A-+Pursuit&a1=Zzz";
    let answer = call(&app(), "/battles", Some(form), &[HOST]).await;
    for fault in [
        "line 2: there is no move",
        "<br>Your team, line 3: Mew has Pursuit",
        "<br>Your team: there is no creature",
    ] {
        assert!(answer.body.contains(fault), "{fault}");
    }
}

#[tokio::test]
async fn gen9_plays_the_full_rules_unless_the_form_or_its_teams_need_the_core_ones() {
    let app = app();
    for (form, rules) in [
        ("a=Mew", "Full rules"),
        ("a=Mew&rules=core", "Core rules"),
        ("a=Mew+@+Nothing+Known", "Core rules"),
    ] {
        let game = post(&app, "/battles", &format!("pack=gen9&{form}")).await;
        assert!(get(&app, &game).await.body.contains(rules), "{form}");
    }
    for form in ["pack=gen9&rules=full&a=Mew+@+Nothing+Known", "pack=gen9&rules=other"] {
        assert!(
            call(&app, "/battles", Some(form), &[HOST]).await.status.is_client_error(),
            "{form}"
        );
    }
}

#[tokio::test]
async fn a_moves_button_says_what_the_engine_makes_of_it() {
    let app = app();
    for (used, foe, tag) in [
        ("Earthquake", "Rotom-Wash", "No effect: Levitate"),
        ("Earthquake", "Heatran+@+Air+Balloon", "No effect: Air Balloon"),
        ("Earthquake", "Heatran", "Strong x4"),
        ("Flamethrower", "Heatran", "No effect: Flash Fire"),
        ("Thunder+Wave", "Garchomp", "No effect<"),
        ("Night+Shade", "Gengar", "Neutral x1"),
    ] {
        let game = post(&app, "/battles", &format!("pack=gen9&a=Mew%0A-+{used}&b={foe}")).await;
        assert!(get(&app, &game).await.body.contains(tag), "{used} on {foe}");
    }
}

#[tokio::test]
async fn a_battle_with_events_in_its_opening_takes_its_first_choice() {
    let app = app();
    let game = post(&app, "/battles", "pack=gen9&a=Gyarados%0A-+Splash&b=Mew%0A-+Amnesia").await;
    assert!(get(&app, &game).await.body.contains("name=\"seen\" value=\"2\""));
    let next = post(&app, &game, "seen=2&choice=Splash&tera=on").await;
    assert!(get(&app, &next).await.body.contains("data-cue=\"terastallized\""), "{next}");
}
