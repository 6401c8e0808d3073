//! Detects the format of a sound file from its bytes, and removes the tags around the sound data.

#[derive(Clone, Copy)]
pub(super) enum Format {
    Wav,
    OggVorbis,
    Flac,
    Mp3,
    /// A format that we cannot play. We detect it only so that the error can name it.
    Unsupported(&'static str),
}

/// The size of an Ogg file's first page header. The name of the codec follows it.
const OGG_CODEC_AT: usize = 28;
/// The offset and the bytes that identify each format. The first matching row is used.
const SIGNATURES: &[(usize, &[u8], Format)] = &[
    (0, b"RIFX", Format::Unsupported("big-endian WAV (RIFX)")),
    (8, b"WAVE", Format::Wav),
    (OGG_CODEC_AT, b"OpusHead", Format::Unsupported("Opus")),
    (OGG_CODEC_AT, b"Speex   ", Format::Unsupported("Speex")),
    (OGG_CODEC_AT, b"\x7FFLAC", Format::Unsupported("FLAC in an Ogg file")),
    (0, b"OggS", Format::OggVorbis),
    (0, b"fLaC\0", Format::Flac),
    (0, b"fLaC\x80", Format::Flac),
    (4, b"ftyp", Format::Unsupported("MP4 (M4A, AAC or ALAC)")),
    (0, b"\xFF\xF0", Format::Unsupported("AAC")),
    (0, b"\xFF\xF1", Format::Unsupported("AAC")),
    (0, b"\xFF\xF8", Format::Unsupported("AAC")),
    (0, b"\xFF\xF9", Format::Unsupported("AAC")),
    (0, b"\x1A\x45\xDF\xA3", Format::Unsupported("WebM or Matroska")),
    (0, b"\x30\x26\xB2\x75", Format::Unsupported("WMA")),
    (8, b"AIFF", Format::Unsupported("AIFF")),
    (8, b"AIFC", Format::Unsupported("AIFF")),
    (8, b"AVI ", Format::Unsupported("AVI")),
    (0, b"caff\0", Format::Unsupported("CAF")),
    (0, b".snd", Format::Unsupported("Sun AU")),
    (0, b"riff\x2E\x91", Format::Unsupported("Wave64")),
    (0, b"wvpk", Format::Unsupported("WavPack")),
    (0, b"MAC ", Format::Unsupported("Monkey's Audio")),
    (0, b"\x0B\x77", Format::Unsupported("AC-3")),
    (0, b"#!AMR", Format::Unsupported("AMR")),
    (0, b"MThd", Format::Unsupported("MIDI")),
    (8, b"RMID", Format::Unsupported("MIDI")),
    (0, b"Extended Module", Format::Unsupported("tracker music (XM)")),
    (0, b"IMPM", Format::Unsupported("tracker music (IT)")),
    (44, b"SCRM", Format::Unsupported("tracker music (S3M)")),
    (1080, b"M.K.", Format::Unsupported("tracker music (MOD)")),
];
/// Any part of an MP3 file with this many bytes contains at least four frames.
const MP3_SEARCH_LENGTH: usize = 8192;

impl Format {
    pub fn of(file: &[u8]) -> Option<Self> {
        let fits = |at: usize, bytes: &[u8]| file.get(at..at + bytes.len()) == Some(bytes);
        match SIGNATURES.iter().find(|(at, bytes, _)| fits(*at, bytes)) {
            Some(&(_, _, format)) => Some(format),
            None => is_mp3(file).then_some(Self::Mp3),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Wav => "WAV",
            Self::OggVorbis => "Ogg Vorbis",
            Self::Flac => "FLAC",
            Self::Mp3 => "MP3",
            Self::Unsupported(name) => name,
        }
    }
}

/// The bits of an MP3 frame's header that are the same in the whole file.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Mp3Header {
    /// 3 is MPEG-1, 2 is MPEG-2, and 0 is MPEG-2.5.
    pub version: u8,
    /// 1 is layer III, and 2 is layer II.
    pub layer: u8,
    rate: u8,
    is_mono: bool,
}

impl Mp3Header {
    pub fn parse(frame: &[u8]) -> Option<Self> {
        let &[0xFF, first @ 0xE0..=0xFF, second @ 0..0xF0, third, ..] = frame else { return None };
        let (version, layer, rate) = (first >> 3 & 3, first >> 1 & 3, second >> 2 & 3);
        let header = Self { version, layer, rate, is_mono: third >> 6 == 3 };
        (version != 1 && matches!(layer, 1 | 2) && rate != 3).then_some(header)
    }
}

/// MP3 has no signature, and a file that was cut from a stream begins in the middle of a frame.
fn is_mp3(file: &[u8]) -> bool {
    let start = &file[..file.len().min(MP3_SEARCH_LENGTH)];
    let headers = Vec::from_iter(start.windows(4).filter_map(Mp3Header::parse));
    let is_repeated = |header| headers.iter().filter(|&other| other == header).count() >= 4;
    Mp3Header::parse(file).is_some() || headers.iter().any(is_repeated)
}

/// Programs that tag music put ID3v2 tags in front of files of any format.
pub(super) fn without_start_tags(mut file: &[u8]) -> &[u8] {
    const HAS_FOOTER: u8 = 0x10;
    while let [b'I', b'D', b'3', 2..=4, _, flags, a, b, c, d, rest @ ..] = file {
        // Each byte of the length holds seven bits.
        let length = [a, b, c, d].iter().fold(0, |sum, &byte| sum << 7 | usize::from(byte & 0x7F));
        let footer = if flags & HAS_FOOTER == 0 { 0 } else { 10 };
        let Some(rest) = rest.get(length + footer..) else { break };
        // Some programs do not count the zeros with which they pad the tag.
        file = &rest[rest.iter().take_while(|&&byte| byte == 0).count()..];
    }
    file
}

/// Removes an ID3v1 tag, and an APE tag before it. A decoder would treat these tags as damaged
/// frames.
pub(super) fn without_end_tags(mut file: &[u8]) -> &[u8] {
    if let Some((before, [b'T', b'A', b'G', ..])) = file.split_last_chunk::<128>() {
        file = before;
    }
    if let Some(footer) = file.last_chunk::<32>().filter(|it| it.starts_with(b"APETAGEX")) {
        let length = u32::from_le_bytes(std::array::from_fn(|at| footer[12 + at])) as usize;
        let header = if footer[23] & 0x80 == 0 { 0 } else { footer.len() };
        file = &file[..file.len().saturating_sub(length).saturating_sub(header)];
    }
    file
}
