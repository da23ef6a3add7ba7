//! Points and rectangles, in the window's 1400x200 units from its top left.

pub const WINDOW: Area = Area::new(0, 0, 1400, 200);
/// What a 1280-pixel screen still shows. Buttons and essential text stay inside it.
pub const SAFE: Area = Area::new(80, 0, 1180, 200);
/// The ground of every place. Characters stand on its top edge.
pub const GROUND: Area = Area::new(0, 168, 1400, 32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Whether `other` is at most `distance` away, both across and down.
    pub fn is_within(self, distance: i32, other: Self) -> bool {
        Area::around(self, 2 * distance + 1, 2 * distance + 1).contains(other)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn around(center: Point, width: i32, height: i32) -> Self {
        Self::new(center.x - width / 2, center.y - height / 2, width, height)
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn center(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// The point in it that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        Point::new(point.x.min(self.right() - 1).max(self.x), point.y.min(self.bottom() - 1).max(self.y))
    }

    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    #[must_use]
    pub const fn inset(self, by: i32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)
    }

    #[must_use]
    pub const fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down, self.width, self.height)
    }

    /// Where it lies if its units are as large as `unit`, and are counted from there.
    #[must_use]
    pub const fn scaled(self, unit: Self) -> Self {
        let (x, y) = (unit.x + self.x * unit.width, unit.y + self.y * unit.height);
        Self::new(x, y, self.width * unit.width, self.height * unit.height)
    }

    /// An area of this size, in the center of this one.
    #[must_use]
    pub const fn centered(self, width: i32, height: i32) -> Self {
        Self::new(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)
    }

    /// A band across it, which starts `down` from its top.
    #[must_use]
    pub const fn row(self, down: i32, height: i32) -> Self {
        Self::new(self.x, self.y + down, self.width, height)
    }

    /// A band down it, which starts `right` from its left.
    #[must_use]
    pub const fn column(self, right: i32, width: i32) -> Self {
        Self::new(self.x + right, self.y, width, self.height)
    }

    /// All of its [parts](Self::part), row by row.
    pub fn table(self, columns: usize, rows: usize, gap: i32) -> impl Iterator<Item = Self> {
        let (columns, rows) = (columns as i32, rows as i32);
        (0..columns * rows)
            .map(move |index| self.part((index % columns, columns), (index / columns, rows), gap))
    }

    /// The part that is also in `other`. It may be empty.
    #[must_use]
    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The bands along the inside of its top, left, bottom and right.
    pub const fn edges(self, thickness: i32) -> [Self; 4] {
        let (across, down) = (Self { height: thickness, ..self }, Self { width: thickness, ..self });
        [across, down, across.moved(0, self.height - thickness), down.moved(self.width - thickness, 0)]
    }

    /// One of `columns` by `rows` equal parts, with `gap` between them.
    #[must_use]
    pub const fn part(self, (column, columns): (i32, i32), (row, rows): (i32, i32), gap: i32) -> Self {
        let (across, down) = (self.width + gap, self.height + gap);
        let (left, top) = (across * column / columns, down * row / rows);
        let (right, bottom) = (across * (column + 1) / columns, down * (row + 1) / rows);
        Self::new(self.x + left, self.y + top, right - left - gap, bottom - top - gap)
    }
}
