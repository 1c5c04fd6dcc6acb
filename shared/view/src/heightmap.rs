//! Reads a picture of heights as ground.

use tickseal::Mesh;
use tickseal_world::engine::HeightGrid;

/// A PNG's first channel, with black at 0 and white at 1. Its pixels are a meter apart.
pub(crate) fn read_png(bytes: &[u8]) -> Result<Mesh, String> {
    let not_png = |error| format!("it is not a PNG: {error}");
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().map_err(not_png)?;
    let (width, depth) = reader.info().size();
    Mesh::check_grid(width as usize, depth as usize)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut pixels).map_err(not_png)?;
    let is_wide = frame.bit_depth == png::BitDepth::Sixteen;
    let height = |pixel: &[u8]| {
        f32::from(u16::from_be_bytes([pixel[0], pixel[usize::from(is_wide)]])) / f32::from(u16::MAX)
    };
    let row = |line: &[u8]| {
        line.chunks(frame.color_type.samples() << usize::from(is_wide)).map(height).collect()
    };
    Mesh::from_heights(
        &pixels[..frame.buffer_size()].chunks(frame.line_size).map(row).collect::<Vec<_>>(),
    )
}
