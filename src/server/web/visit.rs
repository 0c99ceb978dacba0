//! The screens of a visit to a room or a ranked game. The script shows one at a time and fills it in.

use maud::{Markup, html};

use super::Visitor;
use crate::{language::say, modes::Name};

pub(super) fn screens(visitor: &Visitor) -> Markup {
    let words = |phrase| visitor.say(phrase);
    let leave = html! { button.leave { (words(say!("leave-room"))) } };
    let home = html! { a.button href=(visitor.link("")) { (words(say!("web-home"))) } };
    html! {
        main #door .card hidden {
            h1 #door-title {}
            p #door-about {}
            form #door-form {
                label for="name" { (words(say!("your-name"))) }
                input #name required maxlength=(Name::MAX_CHARACTERS) autocomplete="nickname" enterkeyhint="go";
                p #door-problem .problem role="alert" {}
                button #enter .main {}
            }
        }
        main #lobby .card hidden {
            h1 #lobby-title {}
            p #lobby-about {}
            p #lobby-remark .remark role="status" {}
            button #ready {}
            div #hosting .buttons { button #start {} button #lock {} }
            ul #members .people {}
            (leave)
        }
        main #game .stage hidden {
            div.bar {
                button.leave aria-label=(words(say!("leave-game"))) { "✕" }
                strong #place {}
                span #left {}
                i #gravity {}
                span #clock {}
                button #fit { (words(say!("web-fit"))) }
            }
            div.arena {
                div #board {}
                div #weather data-art="weather-freeze" {}
                div #countdown role="status" { strong #seconds {} p #advice {} }
            }
            div #foot .bar { p #note role="status" {} div #items {} }
        }
        main #race .card hidden {
            h1 #race-title {}
            p #race-remark .remark role="status" {}
            div.buttons {
                button #rematch {}
                button #to-lobby { (words(say!("to-the-room"))) }
                button #end { (words(say!("end-race"))) }
            }
            ol #standings .people {}
        }
        main #result .card hidden {
            h1 #result-time {}
            p #result-place .remark {}
            button #again .main { (words(say!("new-deal"))) }
            a #result-table .button { (words(say!("leaderboard"))) }
            (home)
        }
        p #toast role="alert" hidden {}
    }
}
