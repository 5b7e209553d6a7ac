//! Adds the pages to a site that Trunk has built: `pages FOLDER`. `RECKON_SITE_URL` may say where
//! the site will be published.

use std::{env, error::Error, fs, path::PathBuf};

use reckon::app::ui::pages::{Template, files};

fn main() -> Result<(), Box<dyn Error>> {
    let site = PathBuf::from(env::args_os().nth(1).ok_or("usage: pages FOLDER")?);
    let address = env::var("RECKON_SITE_URL").ok().filter(|address| !address.is_empty());
    let template =
        Template::new(&fs::read_to_string(site.join("index.html"))?, address.as_deref())?;
    for (path, text) in files(&template) {
        let file = site.join(path);
        fs::create_dir_all(file.parent().unwrap_or(&site))?;
        fs::write(file, text)?;
    }
    Ok(())
}
