//! The route that imports a class with its dependencies, mutants and tests.

use std::convert::Infallible;

use actix_web::HttpRequest;
use actix_web::http::header::CONTENT_TYPE;
use actix_web::web::{Json, Payload};
use futures_util::stream;
use utoipa::ToSchema;

use super::App;
use super::authentication::AuthUser;
use super::extractors::{malformed, whole_body};
use super::responses::JsonResult;
use crate::courses::{self, ClassUpload, ImportedClass, UploadedPart};
use crate::site::CommonError;

const MAX_BODY: usize = 10 << 20;

/// The parts of an import. The last three are each a zip file or one `.java` file, and may be repeated.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes the request")]
struct ClassImportForm {
    /// Default: the start of the class's Javadoc, or else its name.
    name: Option<String>,
    /// The `.java` file of the class under test.
    #[schema(format = Binary)]
    class: String,
    #[schema(format = Binary)]
    dependencies: Option<String>,
    #[schema(format = Binary)]
    mutants: Option<String>,
    #[schema(format = Binary)]
    tests: Option<String>,
}

/// Add a Java class in the files that Code Defenders takes. The answer says what was left out.
#[utoipa::path(post, path = "/api/v1/library/imports", request_body(content = inline(ClassImportForm), content_type = "multipart/form-data"), responses((status = 200, body = ImportedClass)))]
pub async fn import_class(
    app: App,
    caller: AuthUser,
    request: HttpRequest,
    body: Payload,
) -> JsonResult<ImportedClass> {
    Ok(Json(courses::import_class(&app.library, &caller.0, read_form(&request, body)).await?))
}

async fn read_form(request: &HttpRequest, body: Payload) -> Result<ClassUpload, CommonError> {
    let body = whole_body(body, MAX_BODY).await?;
    let content_type = request.headers().get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let boundary = multer::parse_boundary(content_type.unwrap_or_default())
        .map_err(|_| malformed("the body must be multipart/form-data"))?;
    let mut form = multer::Multipart::new(stream::iter([Ok::<_, Infallible>(body)]), boundary);
    let mut upload = ClassUpload::default();
    while let Some(field) = form.next_field().await.map_err(malformed)? {
        let name = field.name().unwrap_or_default().to_owned();
        let file_name = field.file_name().unwrap_or(&name).chars().take(200).collect();
        let part =
            UploadedPart { file_name, bytes: field.bytes().await.map_err(malformed)?.into() };
        match name.as_str() {
            // A form sends a file that was not chosen as a part with no name and no bytes.
            _ if part.file_name.is_empty() && part.bytes.is_empty() => {}
            "name" => upload.name = Some(String::from_utf8(part.bytes).map_err(malformed)?),
            "class" if upload.class.is_none() => upload.class = Some(part),
            "class" => {
                return Err(malformed("only one class is tested: send others as `dependencies`"));
            }
            "dependencies" => upload.dependencies.push(part),
            "mutants" => upload.mutants.push(part),
            "tests" => upload.tests.push(part),
            _ => return Err(malformed(format!("unknown part `{name}`"))),
        }
    }
    Ok(upload)
}
