//! What a game finds in a map, in every form that Tiled has written.

use base64::Engine;
use gamelib::{Point, Rect, TiledMap, Vec2};

use crate::*;

#[test]
fn layers_objects_and_properties_are_as_the_file_says() {
    let map = open(MAP);
    assert_eq!(map.properties.get::<String>("title").unwrap(), "Café & co");
    let tiles = &map.layer("ground").unwrap().tiles;
    assert_eq!([(0, 0), (0, 1), (3, 1)].map(|it| tiles.get(it)), [Some(0), None, Some(1)]);
    let [coin, path] = ["coin", "path"].map(|name| map.object(name).unwrap());
    assert_eq!((coin.area, coin.properties.get("worth")), (Rect::new(8, 6, 4, 6), Some(5)));
    assert_eq!((path.area, path.properties.get("is_loop")), (Rect::new(5, 3, 4, 2), Some(true)));
    assert_eq!(path.points, [Vec2::new(5.0, 5.0), Vec2::new(9.0, 3.0)]);
    let error = map.layer("Ground").unwrap_err().to_string();
    assert_eq!(error, "level.tmx: no layer is called `Ground`, only `ground`, `things`");
}

/// `MAP` in each layer format. Python and the `zstd` program packed the bytes.
pub fn in_every_layer_format() -> Vec<String> {
    let (before, rest) = MAP.split_once("<data encoding=\"csv\">").unwrap();
    let (csv, after) = rest.split_once("</data>").unwrap();
    let xml = String::from_iter(csv.trim().split(',').map(|id| match id.trim() {
        "0" => "<tile/>".into(),
        id => format!("<tile gid='{id}'/>"),
    }));
    let raw = "AQAAAAEAAIABAABAAQAAwAAAAAAAAAAAAAAAAAIAAAAB\n  AAAgAQAAoAEAAGABAADgAAAAAAMAAAAAAAAAAAAAAA";
    let zlib = "eJxjZGBgYGRgaABiByA+wIAEmCByCkC8AIgTgPgBSJwZSQ0AenwDjg==";
    let gzip = "H4sIAAAAAAACA2NkYGBgZGBoAGIHID7AgASYIHIKQLwAiBOA+AFInBlJDQBRmtwpQAAAAA==";
    let zstd = "KLUv/SRAdQEAFAIBAAAAAQAAgAEAAEABAADAAAIgAQAAoAEAAGABAADgAwAEAEatAOz/HKwBwLXAHY8=";
    let packed =
        |name: &str, data: &str| format!("encoding='base64' compression='{name}'>\n {data}\n");
    let formats = [
        format!(">{xml}"),
        format!(">{}", xml.strip_suffix("<tile/><tile/>").unwrap()),
        format!("encoding='csv'>{},", csv.trim()),
        format!("encoding='csv'><![CDATA[{csv}]]>"),
        packed("", raw),
        packed("zlib", zlib),
        packed("gzip", gzip),
        packed("zlib", gzip),
        packed("zstd", zstd),
    ];
    formats.map(|data| format!("{before}<data {data}</data>{after}")).into()
}

#[test]
fn every_layer_format_gives_the_same_map() {
    for text in in_every_layer_format() {
        assert!(drawn(&open(&text)) == drawn(&open(MAP)), "{text}");
    }
}

#[test]
fn a_map_is_the_same_however_an_editor_saved_it() {
    let windows = format!("\u{FEFF}\r\n{}", MAP.replace('\n', "\r\n"));
    let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    let texts = [
        windows,
        changed(MAP, "\"", "'"),
        changed(MAP, "art/", "art\\"),
        changed(MAP, "<map", "<!DOCTYPE map SYSTEM 'map.dtd'><map"),
        changed(MAP, "0,0,0,2,", "0,0,<!-- a note -->0,2,"),
    ];
    let clean = open(MAP);
    for bytes in texts.map(String::into_bytes).into_iter().chain([wide]) {
        let map = open(bytes);
        assert!(drawn(&map) == drawn(&clean) && map.properties == clean.properties);
    }
}

#[test]
fn a_layer_without_data_is_empty() {
    for data in ["", "<data/>", "<data encoding='csv'>\n</data>"] {
        let map = open(tmx("", &format!("<layer width='4' height='3'>{data}</layer>")));
        let tiles = &map.layers[0].tiles;
        assert_eq!((tiles.columns(), tiles.rows(), tiles.iter().count()), (4, 3, 0));
    }
}

#[test]
fn an_infinite_map_is_moved_so_that_its_used_part_starts_at_zero() {
    let body = "<layer name='ground'><data encoding='csv'>
          <chunk x='-18' y='-2' width='2' height='2'>0,0,0,3</chunk>
          <chunk x='4' y='16' width='2' height='1'>2,0</chunk>
          <chunk x='160' y='160' width='1' height='1'>0</chunk>
        </data></layer>
        <layer name='empty'><data encoding='csv'/></layer>
        <objectgroup><object name='path' x='-136' y='-8'><polyline points='0,0 8,8'/></object></objectgroup>";
    let map = open(tmx("infinite='1'", &format!("{SET}{body}")));
    // Tiled grows a map by 16 places, so the columns are −32..16 and the rows are −16..32.
    assert_eq!((map.bounds(), map.origin()), (Rect::new(0, 0, 384, 384), Point::new(256, 128)));
    let tiles = Vec::from_iter(map.layer("ground").unwrap().tiles.iter());
    assert_eq!(tiles, [(Point::new(15, 15), 2), (Point::new(36, 32), 1)]);
    assert_eq!(map.layer("empty").unwrap().tiles.columns(), 48);
    let path = map.object("path").unwrap();
    assert_eq!((path.area, path.points[1]), (Rect::new(120, 120, 8, 8), Vec2::new(128.0, 128.0)));
}

#[test]
fn properties_of_every_type_can_be_read() {
    let map = open(tmx(
        "",
        "<properties>
          <property name='unset' type='color' value=''/>
          <property name='fog' type='color' value='#A0B0C0'/>
          <property name='big' type='int' value='5000000000'/>
          <property name='million' type='float' value='1e+06'/>
          <property name='blank' type='int' value=''/>
          <property name='is_on' type='bool' value='1'/>
          <property name='target' type='object' value='7'/>
          <property name='new' type='a type of the future' value='x'/>
          <property name='poem'>one\n&lt;two&gt;</property>
          <property name='stats' type='class'><properties>
            <property name='drops' type='list'><item value='key'/><item type='int' value='3'/></property>
          </properties></property>
        </properties>",
    ));
    for (name, value) in [
        ("unset", ""),
        ("fog", "#ffa0b0c0"),
        ("big", "5000000000"),
        ("million", "1000000"),
        ("blank", ""),
        ("is_on", "true"),
        ("target", "7"),
        ("new", "x"),
        ("poem", "one\n<two>"),
        ("stats.drops.0", "key"),
        ("stats.drops.1", "3"),
    ] {
        assert_eq!(map.properties.get::<String>(name).as_deref(), Some(value), "{name}");
    }
}

/// Maps that each show only tile 5 of [`SET`], in the second place of the first row.
pub fn with_one_tile() -> Vec<String> {
    let plain = with_tiles(SET, &[0, 6]);
    let terrains = "<terraintypes><terrain name='sand' tile='-1'/></terraintypes>
        <tile id='5' terrain='0,,0,'/>
        <wangsets><wangset name='w' tile='-1'>
          <wangcornercolor name='' color='#ff0000' tile='-1' probability='1'/>
          <wangtile tileid='0' wangid='0x10101010'/>
        </wangset></wangsets></tileset>";
    let outdated = changed(&plain, "<image", "<image width='8' height='64'");
    vec![
        changed(&plain, "</tileset>", terrains),
        changed(&outdated, "name='set'", "tilecount='32' columns='2'"),
        changed(&plain, "</tileset>", "<tile id='99' type='gone'/></tileset>"),
        changed(&plain, "0,6,", &format!("0,{},", 6 | 1 << 28)),
        changed(&plain, "</map>", "<imagelayer><image source=''/></imagelayer><unknown/></map>"),
        changed(&plain, "<layer", "<layer opacity='' tintcolor='#fff' visible='true'"),
        tmx("", &format!("{SET}{}", layer("x='1'", &[6]))),
    ]
}

#[test]
fn old_unknown_and_outdated_parts_of_a_file_do_not_change_the_picture() {
    for text in with_one_tile() {
        assert_only(&drawn(&open(text)), Rect::new(8, 4, 4, 4), |x, y| (4 + x, 4 + y));
    }
}

#[test]
fn a_picture_can_be_stored_inside_the_map() {
    let png = base64::prelude::BASE64_STANDARD.encode(sheet().to_png().unwrap());
    let embedded = format!("format='png'><data encoding='base64'>{png}</data></image>");
    let set = changed(SET, "source='set.png'/>", &embedded);
    let map = open(with_tiles(&set, &[6]));
    assert_only(&drawn(&map), Rect::new(0, 4, 4, 4), |x, y| (4 + x, 4 + y));
}

#[test]
fn a_template_in_another_folder_shares_the_tileset_of_the_map() {
    let level = tmx(
        "",
        "<tileset firstgid='5' source='set.tsx'/><objectgroup>
          <object template='../templates/coin.tx' x='8' y='8'/>
          <object template='../templates/coin.tx' name='big' gid='6' width='8' height='8' rotation='0' visible='1'>
            <properties><property name='worth' value='9'/></properties>
          </object>
        </objectgroup>",
    );
    let template = "<template><tileset firstgid='1' source='../maps/set.tsx'/>
        <object name='coin' class='money' gid='2147483651' width='6' height='2' rotation='90' visible='0'>
          <properties><property name='worth' value='1'/><property name='sound' value='ping'/></properties>
        </object></template>";
    let png = sheet().to_png().unwrap();
    let files: [(&str, &[u8]); 4] = [
        ("maps/level.tmx", level.as_bytes()),
        ("maps/set.tsx", SET.as_bytes()),
        ("maps/set.png", &png),
        ("templates/coin.tx", template.as_bytes()),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    let without_folders = files.map(|(name, bytes)| (name.split_once('/').unwrap().1, bytes));
    let on_disk = TiledMap::load(folder.path().join("maps/level.tmx"));
    for map in [on_disk, TiledMap::from_files(&files), TiledMap::from_files(&without_folders)] {
        let map = map.unwrap();
        let [coin, big] = ["coin", "big"].map(|name| map.object(name).unwrap());
        assert_eq!((coin.tile, coin.flip_x, coin.is_visible), (Some(2), true, false));
        assert_eq!((big.tile, big.flip_x, big.is_visible), (Some(1), false, true));
        assert_eq!((coin.area, coin.rotation), (Rect::new(8, 6, 6, 2), 90_f32.to_radians()));
        assert_eq!((big.area, big.rotation, &*big.class), (Rect::new(0, -8, 8, 8), 0.0, "money"));
        assert_eq!([coin, big].map(|it| it.properties.get("worth")), [Some(1), Some(9)]);
        assert_eq!(big.properties.get::<String>("sound").unwrap(), "ping");
    }
}

#[test]
fn embedded_files_with_the_same_name_are_told_apart_by_their_folders() {
    let png = sheet().to_png().unwrap();
    for (source, right, wrong) in
        [("set.png", "set.png", "old/set.png"), ("a/b/../set.png", "a/set.png", "b/set.png")]
    {
        let level = tmx("", &changed(SET, "set.png", source));
        TiledMap::from_files(&[("a.tmx", level.as_bytes()), (wrong, b""), (right, &png)]).unwrap();
    }
}

#[test]
fn a_tileset_and_a_template_in_json_give_what_they_give_in_xml() {
    let xml = [
        "<tileset tilewidth='4' tileheight='4'><tileoffset x='1' y='-1'/>\
         <image source='set.png' trans='000063'/><tile id='1' type='coin'><properties>\
         <property name='stats' type='class'><properties><property name='say' value='a &amp; b'/>\
         </properties></property></properties><animation><frame tileid='2' duration='9'/></animation>\
         </tile></tileset>",
        "<template><tileset firstgid='1' source='set'/><object gid='2' width='8' height='6'/></template>",
        "<template><object visible='0'><polygon points='0,0 4.5,-2'/></object></template>",
    ];
    let json = [
        r##"{"tilewidth": 4, "tileheight": 4, "tileoffset": {"x": 1, "y": -1}, "image": "set.png",
            "transparentcolor": "#000063", "tiles": [{"id": 1, "type": "coin", "properties":
            [{"name": "stats", "type": "class", "value": {"say": "a & b"}}],
            "animation": [{"tileid": 2, "duration": 9}]}]}"##,
        r#"{"tileset": {"firstgid": 1, "source": "set"}, "object": {"gid": 2, "width": 8, "height": 6}}"#,
        r#"{"object": {"visible": false, "polygon": [{"x": 0, "y": 0}, {"x": 4.5, "y": -2}]}}"#,
    ];
    let objects = "<objectgroup><object template='coin' x='9' y='20'/><object template='path'/></objectgroup>";
    let map =
        tmx("", &format!("<tileset firstgid='1' source='set'/>{}{objects}", layer("", &[1, 2])));
    let png = sheet().to_png().unwrap();
    let [xml, json] = [xml, json].map(|texts| {
        let mut files = vec![("a.tmx", map.as_bytes()), ("set.png", &png)];
        files.extend(["set", "coin", "path"].into_iter().zip(texts.map(str::as_bytes)));
        TiledMap::from_files(&files).unwrap()
    });
    assert!(drawn(&json) == drawn(&xml));
    assert_eq!(format!("{:?}", json.objects), format!("{:?}", xml.objects));
    assert_eq!(json.object("coin").unwrap().properties.get("stats.say"), Some("a & b".to_string()));

    let whole_map = TiledMap::from_files(&[("a.tmj", br#"{"layers": []}"#)]).unwrap_err();
    assert!(whole_map.to_string().contains("save the map as .tmx"));
}
