//! Renders each scene's piece, and prints its level, its sharpest step and its share of a core. With
//! a folder as its argument it also saves each as a WAV file.

use std::{env, error::Error, path::PathBuf, time::Instant};

use hound::{SampleFormat, WavSpec, WavWriter};

const RATE: u32 = 48_000;
const SECONDS: u32 = 180;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args().skip(1).find(|word| !word.starts_with('-')).map(PathBuf::from);
    println!("| Piece | Combo | Peak, dBFS | RMS, dBFS | Sharpest step, dBFS | Share of a core |");
    println!("|---|---|---|---|---|---|");
    for combo in [0, 8] {
        for (name, piece) in lianliankan::music_pieces(RATE, combo) {
            let start = Instant::now();
            let samples = Vec::from_iter(piece.take((2 * SECONDS * RATE) as usize));
            let share = 100.0 * start.elapsed().as_secs_f32() / SECONDS as f32;
            let [peak, mean, step] = levels(&samples).map(|level| 20.0 * level.log10());
            println!("| {name} | {combo} | {peak:.1} | {mean:.1} | {step:.1} | {share:.2} % |");
            if let Some(folder) = &folder {
                save(&samples, folder.join(format!("{name}-{combo}.wav")))?;
            }
        }
    }
    Ok(())
}

/// Returns the peak, the root mean square, and the largest step of a channel, which a click raises.
fn levels(samples: &[f32]) -> [f32; 3] {
    let energy: f64 = samples.iter().map(|&sample| f64::from(sample).powi(2)).sum();
    [
        samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max),
        (energy / samples.len() as f64).sqrt() as f32,
        samples.windows(3).map(|three| (three[2] - three[0]).abs()).fold(0.0, f32::max),
    ]
}

fn save(samples: &[f32], file: PathBuf) -> hound::Result<()> {
    let sample_format = SampleFormat::Float;
    let spec = WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 32, sample_format };
    let mut writer = WavWriter::create(file, spec)?;
    samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
    writer.finalize()
}
