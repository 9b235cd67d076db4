//! The forms that answers take. Every failure gets its status, and the same JSON body.

use actix_web::body::MessageBody;
use actix_web::http::StatusCode;
use actix_web::http::header::ContentDisposition;
use actix_web::web::Json;
use actix_web::{HttpResponse, ResponseError};

use crate::site::{RequestError, Result, module_error};

module_error! {
    /// Why the web server itself refuses a request.
    pub enum HttpError {
        #[error("This address does not take that method.")]
        MethodNotAllowed => MethodNotAllowed,
        #[error(
            "The site takes no more new players from here just now. Sign in, use your class's code, or try later."
        )]
        TooManyNewcomers => TooManyRequests,
        #[error("Requests from other sites are refused.")]
        CrossSite => Forbidden,
    }
}

/// A JSON body, or an error. A handler without a body gives `Result<()>`, which is a 204.
pub type JsonResult<T> = Result<Json<T>>;

/// Any other answer, or an error.
pub type HttpResult = Result<HttpResponse>;

pub fn attachment(
    name: impl Into<String>,
    media_type: &str,
    body: impl MessageBody + 'static,
) -> HttpResult {
    let name = ContentDisposition::attachment(name);
    Ok(HttpResponse::Ok().content_type(media_type).insert_header(name).body(body))
}

impl ResponseError for RequestError {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.status() as u16).expect("every status is a valid one")
    }

    fn error_response(&self) -> HttpResponse {
        HttpResponse::build(self.status_code()).json(self.body())
    }
}
