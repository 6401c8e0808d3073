//! Decides which input files go into one output of `png2dds`. Usually that is one file, but the
//! faces of a cube map, the items of an array and the slices of a volume can be separate files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use gamelib::dds::Storage;
use gamelib::{Error, Result};

use crate::batch::{Job, Location, Originals, Plan, whole_name};
use crate::choose::cannot_write;
use crate::header::{Header, Kind, Shape};
use crate::read::{DdsFile, FileKind, Input};

/// The files that one output is made from.
#[derive(Clone)]
pub(super) struct Assembly {
    pub kind: Kind,
    /// For each picture of the output: a file, and the index of a picture in that file.
    pub pictures: Vec<(PathBuf, usize)>,
    /// The file that `--like` names.
    pub original: Option<PathBuf>,
}

impl Assembly {
    /// Takes all the pictures of one file.
    pub fn of_file(input: &Input, original: Option<PathBuf>) -> Result<Self> {
        let (mut kind, mut count) = (Kind::Picture, 1);
        if input.kind == FileKind::Dds {
            let file = DdsFile::new(input)?;
            (kind, count) = (file.shape.kind, file.count_pictures(0)?);
        }
        let pictures = (0..count).map(|index| (input.path.clone(), index)).collect();
        Ok(Self { kind, pictures, original })
    }
}

/// Opens an original. If we cannot read its format, the error suggests a similar `--format`.
fn open_original(path: PathBuf) -> Result<(Input, Shape)> {
    let named = |cause| Error::new(format!("its original {}: {cause}", path.display()));
    let input = Input::open(&path).map_err(|cause| named(Error::from(cause)))?;
    let header = Header::read(&input.start).map_err(named)?;
    if header.format.storage == Storage::Unsupported {
        return Err(named(Error::new(format!("{}, without --like", cannot_write(&header)))));
    }
    let shape = DdsFile::new(&input).map_err(named)?.shape;
    Ok((input, shape))
}

/// Makes the one job of `--cube`.
pub(super) fn assemble_cube(
    mut plan: Plan<Location>,
    inputs: &[PathBuf],
    originals: Option<&Originals>,
) -> Result<Plan<Assembly>> {
    if inputs.len() != 6 || plan.summary.has_folders {
        return Err(Error::usage("--cube needs six files, in the order +X −X +Y −Y +Z −Z"));
    }
    let Job { mut outputs, detail: location, .. } = plan.jobs.remove(0);
    if let Some((whole, _)) = whole_name(&outputs[0]).filter(|_| !location.has_named_output) {
        outputs[0] = whole;
    }
    let name = Path::new(outputs[0].file_name().unwrap_or_default());
    let original =
        originals.map(|it| it.find(&inputs[0].with_file_name(name), name).and_then(open_original));
    let original = original.transpose().map_err(|cause| Error::in_file(&inputs[0], cause))?;
    let pictures = inputs.iter().map(|input| (input.clone(), 0)).collect();
    let detail = Assembly { kind: Kind::Cube, pictures, original: original.map(|it| it.0.path) };
    Ok(Plan { jobs: vec![Job { inputs: inputs.into(), outputs, detail }], summary: plan.summary })
}

/// Finds the original of each input. Inputs that replace pictures of one original become one job.
pub(super) fn assemble(plan: Plan<Location>, originals: Option<&Originals>) -> Plan<Assembly> {
    let plan = plan.flat_map(|job| Ok(vec![match_with_original(job, originals)?]));
    let (mut jobs, mut job_of_output) = (Vec::<Job<Assembly>>::new(), BTreeMap::new());
    for Job { inputs, outputs, detail: (assembly, index) } in plan.jobs {
        if let (Some(index), Some(original)) = (index, &assembly.original) {
            // Originals are found in any letter case, so the case of these inputs may differ.
            let output = outputs[0].to_string_lossy().to_lowercase();
            let at = *job_of_output.entry((output, original.clone())).or_insert(jobs.len());
            if let Some(job) =
                jobs.get_mut(at).filter(|it| it.detail.pictures[index].0 == *original)
            {
                job.detail.pictures[index] = (inputs[0].clone(), 0);
                job.inputs.extend(inputs);
                continue;
            }
        }
        jobs.push(Job { inputs, outputs, detail: assembly });
    }
    Plan { jobs, summary: plan.summary }
}

/// If the input replaces one of several pictures in its original, the job also gets the index of
/// that picture. The other pictures then come from the original.
fn match_with_original(
    Job { inputs, mut outputs, detail: location }: Job<Location>,
    originals: Option<&Originals>,
) -> Result<Job<(Assembly, Option<usize>)>> {
    let (input, named) = (&inputs[0], |cause| Error::in_file(&inputs[0], cause));
    let mut assembly =
        Assembly { kind: Kind::Picture, pictures: vec![(input.clone(), 0)], original: None };
    let Some(originals) = originals else {
        return Ok(Job { inputs, outputs, detail: (assembly, None) });
    };
    // `sky.face3.png` belongs to `sky.dds`, unless there is an original called `sky.face3.dds`.
    let by_own_name = originals.find(input, &location.name);
    let as_part = whole_name(input)
        .filter(|_| by_own_name.is_err() || matches!(originals, Originals::One(_)))
        .and_then(|(whole, index)| Some((originals.find(&whole, &location.name).ok()?, index)));
    let path = as_part.clone().map_or(by_own_name, |(path, _)| Ok(path));
    let (original, shape) = path.and_then(open_original).map_err(named)?;
    assembly.original = Some(original.path.clone());
    if shape.pictures == 1 {
        return Ok(Job { inputs, outputs, detail: (assembly, None) });
    }

    if let Some((whole, _)) =
        whole_name(&outputs[0]).filter(|_| as_part.is_some() && !location.has_named_output)
    {
        outputs[0] = whole;
    }
    let opened = Input::open(input).map_err(|cause| named(cause.into()))?;
    if Assembly::of_file(&opened, None).map_err(named)?.pictures.len() > 1 {
        return Ok(Job { inputs, outputs, detail: (assembly, None) });
    }
    let (path, index) = (&original.path, as_part.map_or(0, |(_, index)| index));
    assembly =
        Assembly::of_file(&original, assembly.original).map_err(|it| Error::in_file(path, it))?;
    let problem = Error::new(format!("{} has no {} {index}", path.display(), shape.kind.part()));
    *assembly.pictures.get_mut(index).ok_or_else(|| named(problem))? = (input.clone(), 0);
    Ok(Job { inputs, outputs, detail: (assembly, Some(index)) })
}
