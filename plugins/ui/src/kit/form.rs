//! Text and buttons, laid out from the top down.

use bevy_egui::egui::{
    self, Align2, Color32, CursorIcon, FontId, Painter, Pos2, Rect, Response, RichText, Sense,
    Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo, WidgetType, pos2, vec2,
};
use halma_play::{Action, Device};

use super::{
    Control, Controls, Screen, paint,
    theme::{
        self, BODY, BRASS, BRIGHT_BRASS, CREAM, EDGE, GAP, HOVERED, INK, MUTED, RAISED, ROUND, ROW,
        SMALL,
    },
};

/// Where widgets are added.
pub(crate) struct Form<'a> {
    pub ui: &'a mut Ui,
    pub controls: &'a mut Controls,
    pub screen: Screen,
}

/// What happened to a control this frame.
pub(crate) struct Handled {
    pub response: Response,
    /// It was clicked, tapped or selected.
    pub used: bool,
    /// Left or right was pressed on it: -1, 0 or 1.
    pub step: isize,
    /// How strongly the pointer or the focus lights it, from 0 to 1.
    pub glow: f32,
}

impl Form<'_> {
    pub fn painter(&self) -> Painter {
        self.ui.painter().clone()
    }

    pub fn width(&self) -> f32 {
        self.ui.available_width()
    }

    /// The next strip of the form.
    pub fn strip(&mut self, height: f32) -> Rect {
        self.ui.allocate_space(vec2(self.width(), height)).1
    }

    /// A form inside part of this one.
    pub fn within<R>(&mut self, rect: Rect, add: impl FnOnce(&mut Form) -> R) -> R {
        add(&mut Form {
            ui: &mut self.ui.new_child(UiBuilder::new().max_rect(rect)),
            controls: self.controls,
            screen: self.screen,
        })
    }

    /// The next strip, cut into equal columns.
    pub fn columns(&mut self, count: usize, height: f32) -> Vec<Rect> {
        let strip = self.strip(height);
        let stride = (strip.width() + GAP) / count as f32;
        let column = |index| {
            Rect::from_min_size(
                strip.min + vec2(stride * index as f32, 0.0),
                vec2(stride - GAP, height),
            )
        };
        (0..count).map(column).collect()
    }

    /// A cell for each of `count` things, `across` to a row.
    pub fn grid(&mut self, count: usize, across: usize, height: f32) -> Vec<Rect> {
        let rows = (0..count.div_ceil(across)).flat_map(|_| self.columns(across, height));
        rows.take(count).collect()
    }

    /// Two things side by side.
    pub fn pair(
        &mut self,
        left: impl FnOnce(&mut Form) -> bool,
        right: impl FnOnce(&mut Form) -> bool,
    ) -> (bool, bool) {
        let halves = self.columns(2, ROW);
        (self.within(halves[0], left), self.within(halves[1], right))
    }

    pub fn paragraph(&mut self, text: &str, font: FontId, color: Color32) {
        self.ui
            .add(egui::Label::new(RichText::new(text).font(font).color(color)).wrap());
    }

    pub fn text(&mut self, text: &str) {
        self.paragraph(text, theme::body(BODY), CREAM);
    }

    pub fn note(&mut self, text: &str) {
        self.paragraph(text, theme::body(SMALL), MUTED);
    }

    pub fn heading(&mut self, text: &str) {
        self.ui.add_space(2.0);
        self.paragraph(text, theme::display(20.0), BRASS);
    }

    /// One line at a point, no wider than `width`. Returns where it went.
    pub fn line(
        &mut self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        font: FontId,
        color: Color32,
        width: f32,
    ) -> Rect {
        let galley = paint::one_line(self.ui.painter(), text, font, color, width);
        if galley.elided {
            self.controls.cut_short.push(text.to_owned());
        }
        let rect = anchor.anchor_size(at, galley.size());
        self.ui.painter().galley(rect.min, galley, color);
        rect
    }

    /// A control's name, starting at a point.
    pub(super) fn label(&mut self, at: Pos2, text: &str, width: f32) -> Rect {
        self.line(
            at,
            Align2::LEFT_CENTER,
            text,
            theme::body(BODY),
            CREAM,
            width,
        )
    }

    /// Makes a rectangle a control: it takes the focus, presses and clicks, and has a name.
    pub fn control(&mut self, rect: Rect, key: &str, label: &str, kind: WidgetType) -> Handled {
        let named_alike = |id| self.controls.drawing.iter().any(|other| other.id == id);
        let id = (0..)
            .map(|twin| egui::Id::new((key, twin)))
            .find(|&id| !named_alike(id));
        let id = id.unwrap_or(egui::Id::NULL);
        let steps = kind == WidgetType::Slider;
        let response = self.ui.interact(rect, id, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(kind, true, label));
        if !self.ui.is_sizing_pass() {
            self.controls.drawing.push(Control {
                id,
                label: label.to_owned(),
                rect: self.screen.in_pixels(rect),
                shown: self.screen.in_pixels(rect.intersect(self.ui.clip_rect())),
                visible: self.ui.clip_rect().contains(rect.center()),
                steps,
            });
        }
        if response.clicked() {
            self.controls.set_focus(id);
            self.controls.used_by = Device::Pointer;
        }
        let focused = self.controls.has_focus(id);
        let mut pressed = |action| focused && self.controls.take(action);
        let used = response.clicked() || pressed(Action::Select);
        let step = isize::from(steps && pressed(Action::Right))
            - isize::from(steps && pressed(Action::Left));
        let is_text = kind == WidgetType::Label;
        self.controls.clicked |= (used || step != 0) && !is_text;

        let ringed = focused && self.controls.focus_shown;
        if ringed && !self.ui.is_sizing_pass() {
            if std::mem::take(&mut self.controls.focus_moved) {
                // Screen readers follow egui's focus.
                response.request_focus();
                let animation = egui::style::ScrollAnimation::none();
                self.ui
                    .scroll_to_rect_animation(rect.expand2(vec2(0.0, 36.0)), None, animation);
            }
            (self.ui.painter()).rect_stroke(
                rect.expand(1.0),
                ROUND + 1.0,
                Stroke::new(2.5, CREAM),
                StrokeKind::Outside,
            );
        }
        let hovered = response.hovered() && !self.controls.focus_shown && !is_text;
        if hovered {
            self.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let glow = self.ui.ctx().animate_bool_responsive(id, ringed || hovered);
        Handled {
            response,
            used,
            step,
            glow,
        }
    }

    /// Gives the control just added the focus, when the page has none yet.
    pub fn prefer_last(&mut self) {
        let last = self.controls.last_drawn();
        self.controls.prefer(last);
    }

    /// A raised control, for the caller to paint on.
    pub fn tile(
        &mut self,
        rect: Rect,
        key: &str,
        label: &str,
        kind: WidgetType,
        chosen: bool,
    ) -> Handled {
        let handled = self.control(rect, key, label, kind);
        let edge = if chosen {
            Stroke::new(2.0, BRASS)
        } else {
            Stroke::new(1.0, EDGE.gamma_multiply(0.55 + 0.45 * handled.glow))
        };
        (self.ui.painter()).rect(
            rect,
            ROUND,
            RAISED.lerp_to_gamma(HOVERED, handled.glow),
            edge,
            StrokeKind::Inside,
        );
        handled
    }

    /// A button with only a picture; `label` names it for screen readers.
    pub fn icon_button(&mut self, rect: Rect, icon: &str, label: &str, enabled: bool) -> bool {
        let used = self
            .tile(rect, label, label, WidgetType::Button, false)
            .used;
        let color = if enabled {
            CREAM
        } else {
            MUTED.gamma_multiply(0.4)
        };
        (self.ui.painter()).text(
            rect.center(),
            Align2::CENTER_CENTER,
            icon,
            theme::body(20.0),
            color,
        );
        used && enabled
    }

    pub fn button(&mut self, icon: &str, label: &str) -> bool {
        let rect = self.strip(ROW);
        let used = self
            .tile(rect, label, label, WidgetType::Button, false)
            .used;
        let painter = self.painter();
        painter.text(
            rect.left_center() + vec2(21.0, 0.0),
            Align2::CENTER_CENTER,
            icon,
            theme::body(18.0),
            BRASS,
        );
        let at = rect.left_center() + vec2(39.0, 0.0);
        self.label(at, label, rect.width() - 45.0);
        used
    }

    /// The page's main button. It starts with the focus.
    pub fn primary(&mut self, icon: &str, label: &str) -> bool {
        let rect = self.strip(ROW);
        let handled = self.control(rect, label, label, WidgetType::Button);
        self.prefer_last();
        let (painter, fill) = (
            self.painter(),
            BRASS.lerp_to_gamma(BRIGHT_BRASS, handled.glow),
        );
        painter.rect(
            rect,
            ROUND,
            fill,
            Stroke::new(1.0, BRIGHT_BRASS),
            StrokeKind::Inside,
        );
        let at = rect.center() + vec2(13.0, 0.0);
        let text = self.line(
            at,
            Align2::CENTER_CENTER,
            label,
            theme::bold(17.0),
            INK,
            rect.width() - 42.0,
        );
        painter.text(
            text.left_center() - vec2(8.0, 0.0),
            Align2::RIGHT_CENTER,
            icon,
            theme::body(18.0),
            INK,
        );
        handled.used
    }

    /// A button with a picture at its left, a title and wrapped detail.
    pub fn card(
        &mut self,
        title: &str,
        detail: &str,
        picture: f32,
        chosen: bool,
        paint: impl FnOnce(&Painter, Rect),
    ) -> bool {
        let (painter, indent) = (self.painter(), picture + 22.0);
        let width = self.width() - indent - 10.0;
        let galley = painter.layout(detail.to_owned(), theme::body(SMALL), MUTED, width);
        let heading = painter.layout(title.to_owned(), theme::bold(BODY), CREAM, width);
        let heading_height = heading.size().y + 3.0;
        let text_height = heading_height + galley.size().y;
        let rect = self.strip(text_height.max(picture) + 18.0);
        let used = self
            .tile(rect, title, title, WidgetType::Button, chosen)
            .used;
        let centre = rect.left_center() + vec2(10.0 + picture / 2.0, 0.0);
        paint(
            &painter,
            Rect::from_center_size(centre, egui::Vec2::splat(picture)),
        );
        let top = pos2(rect.left() + indent, rect.center().y - text_height / 2.0);
        painter.galley(top, heading, CREAM);
        painter.galley(top + vec2(0.0, heading_height), galley, MUTED);
        used
    }

    /// The same with an icon for its picture.
    pub fn icon_card(
        &mut self,
        (icon, color): (&str, Color32),
        title: &str,
        detail: &str,
        chosen: bool,
    ) -> bool {
        self.card(title, detail, 28.0, chosen, |painter, rect| {
            painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                icon,
                theme::body(22.0),
                color,
            );
        })
    }

    /// Text that the focus can stop on, so that keys and pads can scroll through it.
    pub fn passage(&mut self, label: &str, add: impl FnOnce(&mut Form)) {
        let top = self.ui.cursor().top();
        add(self);
        let rect = Rect::from_x_y_ranges(
            self.ui.max_rect().x_range(),
            top..=self.ui.cursor().top() - GAP,
        );
        self.control(
            rect.expand2(vec2(0.0, 2.0)),
            label,
            label,
            WidgetType::Label,
        );
    }
}
