//! What a roster's columns mean, by the headers that course systems give them.

use serde::{Deserialize, Serialize};

use crate::text;

/// The columns that say who a student is, in the file's order. Old grades are not among them.
#[derive(Clone, Serialize, Deserialize)]
pub struct RosterLayout {
    pub columns: Vec<RosterColumn>,
    /// Whether a row under the header gave the points possible.
    pub has_points: bool,
}

/// A column of a roster that helps to identify a student.
#[derive(Clone, Serialize, Deserialize)]
pub struct RosterColumn {
    pub header: String,
    pub(super) place: usize,
    /// None for one that only its own system needs.
    pub meaning: Option<ColumnMeaning>,
}

/// What a roster's column says about a student.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ColumnMeaning {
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
const HEADERS: [(ColumnMeaning, &str); 7] = [
    (
        ColumnMeaning::Name,
        "fullname nomecompleto studentname nomedoaluno student name aluno estudante",
    ),
    (ColumnMeaning::First, "firstname givenname forename first primeironome nome"),
    (ColumnMeaning::Last, "lastname surname familyname last sobrenome ultimonome apelido"),
    (ColumnMeaning::Email, "emailaddress email mail studentemail enderecodeemail"),
    (
        ColumnMeaning::Login,
        "username sisloginid login loginid netid nomedeusuario nomedousuario identificacaodeusuario usuario",
    ),
    (
        ColumnMeaning::Id,
        "idnumber sisuserid studentid studentnumber numerodeidentificacao iddoaluno matricula userid id",
    ),
    (ColumnMeaning::Group, "groups group team grupos grupo section secao turma"),
];
const CARRIED: [&str; 3] = ["integrationid", "rootaccount", "childcourseid"];
const ROLE_HEADERS: &str = "role roles courserole userrole enrollmenttype enrolmenttype usertype papel papeis funcao perfil";

impl RosterLayout {
    pub(super) fn from_headers(headers: &[String]) -> Self {
        let folded = Vec::from_iter(headers.iter().map(|it| normalise_header(it)));
        let chosen = HEADERS.map(|(meaning, names)| {
            (meaning, names.split(' ').find_map(|name| folded.iter().position(|it| it == name)))
        });
        let is_known =
            |name: &str| CARRIED.contains(&name) || HEADERS.iter().any(|it| is_listed(it.1, name));
        let columns =
            (0..headers.len()).filter(|&at| is_known(&folded[at])).map(|place| RosterColumn {
                header: headers[place].clone(),
                place,
                meaning: chosen.iter().find(|it| it.1 == Some(place)).map(|it| it.0),
            });
        Self { columns: columns.collect(), has_points: false }
    }

    /// For a class without a roster.
    pub fn plain() -> Self {
        Self::from_headers(&["Name".into(), "Email address".into()])
    }

    pub(super) fn names_people(&self) -> bool {
        use ColumnMeaning::*;
        [Name, First, Last, Email, Login].into_iter().any(|it| self.column_index(it).is_some())
    }

    pub(super) fn column_index(&self, meaning: ColumnMeaning) -> Option<usize> {
        self.columns.iter().find(|it| it.meaning == Some(meaning)).map(|it| it.place)
    }
}

/// The column that says who teaches. It does not go back with the grades, so no layout has it.
pub(super) fn role_column(headers: &[String]) -> Option<usize> {
    headers.iter().position(|header| is_listed(ROLE_HEADERS, &normalise_header(header)))
}

/// Small letters and digits alone, without the accents of Portuguese.
pub(super) fn normalise_header(text: &str) -> String {
    let bare = |character| match character {
        'á' | 'â' | 'ã' => 'a',
        'ç' => 'c',
        'é' | 'ê' => 'e',
        'í' => 'i',
        'ú' => 'u',
        other => other,
    };
    text::caseless_key(text).chars().map(bare).filter(char::is_ascii_alphanumeric).collect()
}

/// Whether the word is in a list that has spaces between its words.
pub(super) fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
