//! What a roster's columns mean, by the headers that course systems give them.

use serde::{Deserialize, Serialize};

use crate::text;

/// The columns that say who a student is, in the file's order. Old grades are not among them.
#[derive(Clone, Serialize, Deserialize)]
pub struct Layout {
    pub columns: Vec<Column>,
    /// Whether a row under the header gave the points possible.
    pub has_points: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Column {
    pub header: String,
    pub(super) place: usize,
    /// None for one that only its own system needs.
    pub meaning: Option<Meaning>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Meaning {
    Name,
    First,
    Last,
    Email,
    Login,
    Id,
    Group,
}

/// Folded, in English and Portuguese. Where a file has two for one meaning, the earlier here counts:
/// Canvas's `ID` is its own number, and `SIS User ID` the school's.
const HEADERS: [(Meaning, &str); 7] = [
    (Meaning::Name, "fullname nomecompleto studentname nomedoaluno student name aluno estudante"),
    (Meaning::First, "firstname givenname forename first primeironome nome"),
    (Meaning::Last, "lastname surname familyname last sobrenome ultimonome apelido"),
    (Meaning::Email, "emailaddress email mail studentemail enderecodeemail"),
    (
        Meaning::Login,
        "username sisloginid login loginid netid nomedeusuario nomedousuario identificacaodeusuario usuario",
    ),
    (
        Meaning::Id,
        "idnumber sisuserid studentid studentnumber numerodeidentificacao iddoaluno matricula userid id",
    ),
    (Meaning::Group, "groups group team grupos grupo section secao turma"),
];
const CARRIED: [&str; 3] = ["integrationid", "rootaccount", "childcourseid"];
const ROLE_HEADERS: &str = "role roles courserole userrole enrollmenttype enrolmenttype usertype papel papeis funcao perfil";

impl Layout {
    pub(super) fn of(headers: &[String]) -> Self {
        let folded = Vec::from_iter(headers.iter().map(|it| fold(it)));
        let chosen = HEADERS.map(|(meaning, names)| {
            (meaning, names.split(' ').find_map(|name| folded.iter().position(|it| it == name)))
        });
        let is_known = |name: &str| {
            CARRIED.contains(&name) || HEADERS.iter().any(|it| it.1.split(' ').any(|it| it == name))
        };
        let columns = (0..headers.len()).filter(|&at| is_known(&folded[at])).map(|place| Column {
            header: headers[place].clone(),
            place,
            meaning: chosen.iter().find(|it| it.1 == Some(place)).map(|it| it.0),
        });
        Self { columns: columns.collect(), has_points: false }
    }

    /// For a class without a roster.
    pub fn plain() -> Self {
        Self::of(&["Name".into(), "Email address".into()])
    }

    pub(super) fn names_people(&self) -> bool {
        use Meaning::*;
        [Name, First, Last, Email, Login].into_iter().any(|it| self.place(it).is_some())
    }

    pub(super) fn place(&self, meaning: Meaning) -> Option<usize> {
        self.columns.iter().find(|it| it.meaning == Some(meaning)).map(|it| it.place)
    }
}

/// The column that says who teaches. It does not go back with the grades, so no layout has it.
pub(super) fn role_column(headers: &[String]) -> Option<usize> {
    headers.iter().position(|header| ROLE_HEADERS.split(' ').any(|known| known == fold(header)))
}

/// Small letters and digits alone, without the accents of Portuguese.
pub(super) fn fold(text: &str) -> String {
    let bare = |letter| match letter {
        'á' | 'â' | 'ã' => 'a',
        'ç' => 'c',
        'é' | 'ê' => 'e',
        'í' => 'i',
        'ú' => 'u',
        other => other,
    };
    text::caseless_key(text).chars().map(bare).filter(char::is_ascii_alphanumeric).collect()
}
