//! Every `console` example in the manual runs as shown. `TRYCMD=overwrite` rewrites their output.

use std::fs;
use std::path::Path;

/// Each block whose fence names a file after its language, as ```` ```csv pond.csv ```` does.
fn files(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    blocks.filter_map(|(fence, text)| Some((fence.split_once(' ')?.1, text)))
}

#[test]
fn every_example_runs_as_shown() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    for path in
        docs.chain([root.join("README.md")]).filter(|path| path.extension() == Some("md".as_ref()))
    {
        let (page, folder) = (fs::read_to_string(&path).unwrap(), tempfile::tempdir().unwrap());
        // trycmd runs a page's commands in the folder of its name with `.in`.
        let copy = folder.path().join(path.file_name().unwrap());
        fs::write(&copy, &page).unwrap();
        fs::create_dir(copy.with_extension("in")).unwrap();
        for (name, text) in files(&page) {
            let file = copy.with_extension("in").join(name);
            fs::create_dir_all(file.parent().unwrap())
                .and_then(|()| fs::write(file, text))
                .unwrap();
        }
        trycmd::TestCases::new()
            .env("LANGUAGE", "en")
            .env("GOLPE_DATA_DIR", "data")
            .case(&copy)
            .run();
        if fs::read_to_string(&copy).unwrap() != page {
            fs::copy(&copy, &path).unwrap();
        }
    }
}
