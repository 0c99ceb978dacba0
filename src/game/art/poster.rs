//! The picture of a result, in the proportions that chat programs preview whole.

use bevy::{ecs::system::SystemParam, prelude::*};
use resvg::tiny_skia::Pixmap;

use super::{
    Drawing, Hue, Painter, Palette, Svg,
    album::label::{Style, Typesetter},
};
use crate::{board::Kind, modes::Scene};

const SIZE: Vec2 = Vec2::new(1200.0, 630.0);

pub(crate) struct Poster {
    pub(crate) scene: Scene,
    pub(crate) kinds: Vec<Kind>,
    pub(crate) title: String,
    pub(crate) figure: String,
    pub(crate) remark: String,
}

#[derive(SystemParam)]
pub(crate) struct PosterPainter<'w, 's> {
    painter: Painter<'w>,
    palette: Res<'w, Palette>,
    typesetter: Typesetter<'w, 's>,
}

impl PosterPainter<'_, '_> {
    pub(crate) fn paint(&mut self, poster: &Poster) -> Pixmap {
        let mut canvas = self.painter.drawing(&Drawing::Postcard(poster.scene), SIZE);
        let panel = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 630">
                <rect x="260" y="210" width="680" height="350" rx="32" fill="{}"/></svg>"#,
            self.palette.of(Hue::Panel).to_srgba().to_hex()
        );
        let panel = Svg::parse(panel.as_bytes()).expect("the panel is valid SVG");
        panel.draw(&mut canvas, Rect::from_corners(Vec2::ZERO, SIZE), default());
        let fan =
            self.painter.drawing(&Drawing::Fan(poster.kinds.clone()), Vec2::new(660.0, 224.0));
        canvas.draw_pixmap(270, 80, fan.as_ref(), &default(), default(), None);
        let family = self.typesetter.family().unwrap_or_default();
        for (text, middle, height, hue) in [
            (&poster.title, 320.0, 56.0, Hue::Text),
            (&poster.figure, 412.0, 208.0, Hue::Accent),
            (&poster.remark, 506.0, 48.0, Hue::QuietText),
        ] {
            let frame =
                Rect::from_center_size(Vec2::new(SIZE.x / 2.0, middle), Vec2::new(640.0, height));
            let ink = self.palette.of(hue).to_srgba().to_u8_array_no_alpha();
            let style =
                Style { family: &family, shape: frame.width() / height, ink, is_japanese: false };
            self.typesetter.label(text, style).photo.draw_within(&mut canvas, frame, default());
        }
        canvas
    }
}
