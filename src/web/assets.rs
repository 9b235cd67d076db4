//! The embedded front end. Its pages are all `index.html`, which reads the address itself.

use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse};
use rust_embed::Embed;

use super::responses::HttpResult;
use crate::site::CommonError;

#[derive(Embed)]
#[folder = "$OUT_DIR/dist"]
struct FrontendFiles;

pub async fn serve(request: HttpRequest) -> HttpResult {
    let path = request.path().trim_start_matches('/');
    let is_hashed = path.starts_with("assets/");
    let is_page = !is_hashed && path.split('/').next() != Some("api");
    let file =
        FrontendFiles::get(path).or_else(|| FrontendFiles::get("index.html").filter(|_| is_page));
    let file = file.filter(|_| request.method().is_safe()).ok_or(CommonError::NotFound)?;
    let caching = if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
    Ok(HttpResponse::Ok()
        .content_type(file.metadata.mimetype())
        .insert_header((header::CACHE_CONTROL, caching))
        .body(file.data))
}
