//! Pixels, as a page is drawn in them.

/// Premultiplied RGBA.
pub type Pixel = [u8; 4];

pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub bytes: Vec<u8>,
}

impl Canvas {
    pub fn rows(&self) -> impl Iterator<Item = &[Pixel]> {
        self.bytes.as_chunks().0.chunks_exact(self.width)
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [Pixel] {
        &mut self.bytes.as_chunks_mut().0[y * self.width..][..self.width]
    }
}

pub fn on_white(pixel: Pixel) -> [u8; 3] {
    // No channel exceeds alpha, so the paper that shows through is added to all three at once.
    let paper = u32::from(255 - pixel[3]) * 0x0001_0101;
    let [red, green, blue, _] = u32::from_le_bytes(pixel).wrapping_add(paper).to_le_bytes();
    [red, green, blue]
}
