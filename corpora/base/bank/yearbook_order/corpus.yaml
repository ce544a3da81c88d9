description: "School yearbook office: orders and dedications"
slots:
  student: {type: text, description: "student the book is for"}
  dedication_from: {type: text, description: "who signs the dedication"}
  cover: {type: choice, values: ["softcover", "hardcover", "digital"]}
  ad_size: {type: choice, description: "size of the dedication", values: ["quarter page", "half page", "full page"]}
  copies: {type: number}
  photo_count: {type: number, description: "photos in the dedication"}
  club: {type: text, description: "club to mention", examples: ["debate", "choir"]}
  embossed: {type: boolean, description: "name stamped on the cover"}
